import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

const self = fileURLToPath(import.meta.url);

/** A loopback endpoint that always answers `content`, in a process whose CPU time is not ours. */
export async function startInstantEndpoint(content: string) {
  const child = fork(self, [content]);
  const [{ port }] = await once(child, "message");
  return { baseUrl: `http://127.0.0.1:${port}/v1`, stop: () => child.disconnect() };
}

if (process.argv[1] === self) {
  const message = { role: "assistant", content: process.argv[2] };
  const body = JSON.stringify({
    id: "1",
    object: "chat.completion",
    created: 0,
    model: "instant",
    choices: [{ index: 0, message, finish_reason: "stop" }],
    usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
  });
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      response.setHeader("content-type", "application/json").end(body);
    });
  });
  server.listen(0, "127.0.0.1", () => process.send?.(server.address()));
  process.on("disconnect", () => process.exit());
}
