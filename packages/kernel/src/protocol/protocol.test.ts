import { once } from "node:events";
import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { printed, provides, scratch } from "../../test/scratch.js";
import { readLines } from "./lines.js";

const run = { provides: provides("run", { output: { const: "fine" } }) };

async function split(chunks, maxBytes) {
  const stream = Readable.from(chunks);
  const seen = { lines: [], overflows: [] };
  readLines(stream, maxBytes, {
    line: (line) => seen.lines.push(line),
    overflow: (text) => seen.overflows.push(text.length),
  });
  await once(stream, "end");
  return seen;
}

test("lines come out whole, however the bytes are cut", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "好", "😀", "\u2028", "\u2029", "\r") });
  const property = fc.asyncProperty(
    fc.array(line),
    fc.integer({ min: 1, max: 9 }),
    async (lines, size) => {
      const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(""));
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      expect((await split(chunks, 1000)).lines).toEqual(lines);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("output without a newline is never held past the limit", async () => {
  const { overflows } = await split(Array(100).fill(Buffer.alloc(100, "x")), 950);
  expect(overflows).toEqual(Array(10).fill(1000));
});

test("a program may print anything around its frames", async () => {
  const { program, kernel: open } = scratch();
  const body = `
    write(params.args.noise.replace("LINE", line));
    write(JSON.stringify({ id, jsonrpc: "2.0", result: "fine" }) + "\\r\\n");`;
  program("a", run, body);
  const kernel = await open({ limits: { frameBytes: 100_000 } });
  const noises = [
    "plain\n",
    "no newline... ",
    "\n\n",
    '{"level":"info","id":2,"result":"wrong"}\n',
    '{"id":7,"level":"info"}',
    "{'jsonrpc': '2.0', 'id': 2}\n",
    "{\n",
    "[1, 2]\nnull\n",
    "LINE\n",
    "got LINE\n",
    "got LINE",
    'got {"jsonrpc": "2.0", "id": 3, "meth...\n',
  ];
  for (const noise of noises) expect(await kernel.call("run", { noise }), noise).toBe("fine");
  expect(await printed(kernel, "a")).toContain("plain\nno newline... ");
  expect(await kernel.events.read({ kind: "driver_started" })).toHaveLength(1);
});

test("a malformed, oversized or cut-off frame fails the call with a code", async () => {
  const { driver, write, kernel: open } = scratch();
  // The shell starts in a millisecond, which allows a new process for every case.
  const source = `
    read start; echo '{"jsonrpc":"2.0","id":1,"result":null}'
    read call; cat "\${0%/*}/frame"
    [ -s "\${0%/*}/linger" ] && read stop`;
  driver("a", { ...run, entry: "a.sh", interpreter: "system" }, source);
  const kernel = await open({ limits: { frameBytes: 2000, graceMs: 5000 } });

  const good = '{"jsonrpc":"2.0","id":2,"result":"fine"}';
  const frame = (fields) => `${JSON.stringify({ jsonrpc: "2.0", id: 2, ...fields })}\n`;
  const linger = (code) => (bytes) => ({ bytes, linger: true, code });
  const exit = (bytes) => ({ bytes, linger: false, code: /driver_crashed|protocol_error/ });
  const cut = (min) => fc.integer({ min, max: good.length - 1 }).map((at) => good.slice(0, at));
  const cases = fc.oneof(
    cut(0).map(exit),
    fc.uint8Array({ maxLength: 300 }).map(exit),
    cut(11)
      .map((text) => `${text}\n`)
      .map(linger(/protocol_error/)),
    fc
      .oneof(
        fc.constant({}),
        fc.record({ error: fc.oneof(fc.string(), fc.integer()) }),
        fc.record({ jsonrpc: fc.oneof(fc.integer(), fc.constant("1.0")), result: fc.constant(1) }),
        fc.record({
          id: fc.constantFrom(null, "2", 99, -1, 1.5, [2]),
          result: fc.constant("fine"),
        }),
        fc.record({ id: fc.constant(null), error: fc.constant({ code: -32700, message: "?" }) }),
      )
      .map(frame)
      .map(linger(/protocol_error/)),
    fc
      .tuple(fc.integer({ min: 2000, max: 200_000 }), fc.boolean())
      .map(([size, whole]) => frame({ result: "x".repeat(size) }).slice(0, whole ? Infinity : -3))
      .map(linger(/too_large/)),
    fc
      .jsonValue({ maxDepth: 2 })
      .map((result) => frame({ result }))
      .map(linger(/invalid_result/)),
    fc
      .dictionary(fc.constantFrom("code", "message", "data"), fc.jsonValue({ maxDepth: 2 }))
      .map((error) => frame({ error }))
      .map(linger(/driver_error/)),
  );

  async function play({ bytes, linger }) {
    write("drivers/a/frame", bytes);
    write("drivers/a/linger", linger ? "yes" : "");
    await kernel.start("a");
    const outcome = await kernel.call("run", {}, { timeoutMs: 30_000 }).catch((error) => error);
    await kernel.stop("a");
    return outcome;
  }

  const property = fc.asyncProperty(cases, async (example) => {
    expect((await play(example)).code).toMatch(example.code);
  });
  await fc.assert(property, { seed: 4, numRuns: 120, endOnFailure: true });
  expect(await play({ bytes: `${good}\n`, linger: false })).toBe("fine");
});

test("a program's faulty requests are refused, and its call goes on", async () => {
  const { program, kernel: open } = scratch();
  const body = `
    send({ method: "kernel.emit", params: { call: params.call, kind: 5 } });
    send({ method: "kernel.emit", params: { call: params.call, kind: "ok", subject: null } });
    send({ id: "a", method: "kernel.dance" });
    send({ id: "b", method: "kernel.call", params: { want: "run", call: "long-gone" } });
    send({ id, result: "fine" });`;
  const show = `process.stdin.on("data", (data) => console.error(String(data)));`;
  program("a", run, body, show);
  const kernel = await open();
  expect(await kernel.call("run")).toBe("fine");
  expect(await kernel.events.read({ kind: "ok" })).toHaveLength(1);
  for (const part of ["kernel.emit was refused", '"code":-32601', '"code":"cancelled"']) {
    await expect.poll(() => printed(kernel, "a")).toContain(part);
  }
});

test("JSON that nests too deep fails its call, and not the kernel", async () => {
  const { program, kernel: open } = scratch();
  const body = `
    const deep = "[".repeat(100000) + "]".repeat(100000);
    const event = '{"call":"' + params.call + '","kind":"deep","data":' + deep + "}";
    if (params.args.emit) write('{"jsonrpc":"2.0","method":"kernel.emit","params":' + event + "}\\n");
    write('{"jsonrpc":"2.0","id":' + id + ',"result":' + (params.args.emit ? "[]" : deep) + "}\\n");`;
  program("a", { provides: provides("run", { output: { items: { $ref: "#" } } }) }, body);
  const kernel = await open();
  await expect(kernel.call("run", { emit: true })).rejects.toMatchObject({ code: "invalid_event" });
  await expect(kernel.call("run")).rejects.toMatchObject({ code: "invalid_result" });
});
