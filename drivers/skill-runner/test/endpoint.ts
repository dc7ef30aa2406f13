import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  body: {
    messages: { role: string; content: string }[];
    response_format?: { type: string; json_schema?: { schema: unknown; strict: boolean } };
    [field: string]: unknown;
  };
}

/** A string is an assistant message with that content. */
export type Scripted =
  | string
  | { content: unknown; finish_reason?: string; usage?: unknown; [messageField: string]: unknown }
  | { status: number; body?: unknown; headers?: Record<string, string> };

/** A function may also take over the response, or leave it hanging, by returning nothing. */
export type Step =
  | Scripted
  | ((request: Received, response: ServerResponse) => Scripted | undefined | Promise<Scripted>);

/**
 * A loopback chat-completions server that plays the steps in order and then repeats the last.
 * It closes when the test ends. A reply uses 10 input and 5 output tokens unless it says otherwise.
 */
export async function scriptedEndpoint(...steps: Step[]) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const body = (await json(incoming)) as Received["body"];
    const request = { url: incoming.url ?? "", headers: incoming.headers, body };
    const step = steps[Math.min(requests.push(request), steps.length) - 1];
    const scripted = typeof step === "function" ? await step(request, response) : step;
    if (scripted !== undefined) send(response, scripted);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  const base_url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { base_url, model: { model: "scripted", base_url }, requests };
}

function send(response: ServerResponse, scripted: Scripted) {
  const reply = typeof scripted === "string" ? { content: scripted } : scripted;
  const { status, body, headers } =
    "content" in reply ? { status: 200, body: completion(reply), headers: {} } : reply;
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

function completion({
  finish_reason = "stop",
  usage = { prompt_tokens: 10, completion_tokens: 5 },
  ...message
}: Record<string, unknown>) {
  return { choices: [{ message: { role: "assistant", ...message }, finish_reason }], usage };
}
