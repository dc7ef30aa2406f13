// An instant model for every job that a command has. It prints its port.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

type Message = { role: string; content: string };

function answer(messages: Message[]): unknown {
  const instructions = messages[0]?.content ?? "";
  if (instructions.includes('{"cases":')) {
    return { cases: [{ input: { message: `Draft ${Math.random()}` }, criteria: ["Is polite."] }] };
  }
  if (instructions.includes('{"texts":'))
    return { texts: { steps: ["Pick."], boundaries: ["No."] } };
  if (instructions.includes('"candidates":')) return { candidates: [] };
  if (instructions.includes("clock.now")) {
    return { want: "clock.now", args: { city: "Tokyo" }, confidence: 1, ask: null };
  }
  const shown = messages.findLast(({ role }) => role === "assistant");
  return shown ? JSON.parse(shown.content) : { queue: "billing" };
}

const server = createServer(async (request, response) => {
  const { messages } = (await json(request)) as { messages: Message[] };
  const message = { role: "assistant", content: JSON.stringify(answer(messages)) };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
});
server.listen(0, "127.0.0.1", () => console.log((server.address() as AddressInfo).port));
