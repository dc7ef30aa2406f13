import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Takes `latencyMs` over each request, and works on `concurrency` at once. The rest wait. */
export async function startSlowEndpoint(options: {
  latencyMs: number;
  concurrency: number;
  answer: string;
}) {
  const message = { role: "assistant", content: options.answer };
  const body = JSON.stringify({ choices: [{ message, finish_reason: "stop" }] });
  const freeAt = new Array<number>(options.concurrency).fill(0);

  const server = createServer((request, response) => {
    const now = performance.now();
    const doneAt = Math.max(now, freeAt.shift() ?? 0) + options.latencyMs;
    freeAt.push(doneAt);
    request.resume();
    setTimeout(
      () => response.setHeader("content-type", "application/json").end(body),
      doneAt - now,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    base_url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
