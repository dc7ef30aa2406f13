// One round for one contender, in a fresh process. It is plain JavaScript, so that no TypeScript
// loader takes part in the cold start.
import { equal } from "node:assert/strict";
import { fileURLToPath } from "node:url";

const [contender, store] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function openKernel(inProcess) {
  const { createKernel } = await import("@efi/kernel");
  const imported = performance.now();
  const config = { measure: { inProcess } };
  const kernel = await createKernel({ drivers: [here("measure")], config, store });
  return { imported, call: (args) => kernel.call("measure", args), close: kernel.close };
}

async function openMcp() {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const imported = performance.now();
  const client = new Client({ name: "bench", version: "1.0.0" });
  const server = { command: process.execPath, args: [here("mcp-server.mjs")] };
  await client.connect(new StdioClientTransport(server));
  const call = (args) =>
    client.callTool({ name: "measure", arguments: args }).then((r) => r.structuredContent);
  return { imported, call, close: () => client.close() };
}

const began = performance.now();
const peer = await (contender === "mcp" ? openMcp() : openKernel(contender === "in-process"));

/** Milliseconds for each call, all of whose answers are checked. */
async function time(calls, inFlight, text = "hello") {
  let next = 0;
  const worker = async () => {
    for (let extra = next++; extra < calls; extra = next++) {
      equal((await peer.call({ text, extra })).length, text.length + extra);
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: inFlight }, worker));
  return (performance.now() - start) / calls;
}

await time(1, 1);
const answered = performance.now();
await time(3000, 8);
const round = {
  cold: answered - began,
  coldImported: answered - peer.imported,
  serial: await time(4000, 1),
  parallel: await time(20_000, 64),
  large: await time(3, 1, "x".repeat(8_000_000)),
};
await peer.close();
console.log(JSON.stringify(round));
