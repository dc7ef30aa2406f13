import { getEventListeners } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { inline, openKernel, provides, scratch } from "../test/scratch.js";
import { createKernel, KernelError } from "./index.js";

const SUM = {
  version: "1.0.0",
  input: {
    type: "object",
    properties: { a: { type: "number" }, b: { type: "number" } },
    required: ["a", "b"],
    additionalProperties: false,
  },
  output: { type: "object", properties: { sum: { maximum: 100 } } },
};

const MAIN = `
  export default (context) => ({
    "math.add": ({ a, b }) => ({ sum: a + b }),
    echo: (args) => args,
    nothing() {},
    spoiled: () => ({ list: [NaN] }),
    about: async () => [context.name, context.dir, context.settings, await context.contracts()],
    fail({ code }) {
      throw Object.assign(new Error("Out of stock."), { code, data: { left: 0 } });
    },
    async note({ n }, { emit }) {
      await new Promise(setImmediate);
      context.emit("noted", { n }, { subject: "notes", audit: true });
      emit("noted", { n });
    },
    relay: ({ want, args, options }) => context.call(want, args, options),
    impatient({ want }, { call }) {
      const controller = new AbortController();
      const answer = call(want, {}, { signal: controller.signal });
      call("other.waiting").then(() => controller.abort());
      return answer.catch((error) => error.code);
    },
  });`;
const WANTS = ["echo", "nothing", "spoiled", "about", "fail", "note", "relay", "impatient"];

describe.each([
  ["in its own process", false],
  ["in the caller's process", true],
])("a driver %s", (_, inProcess) => {
  async function start() {
    const { driver } = scratch();
    const manifest = { provides: { "math.add": SUM, ...provides(WANTS) } };
    const dir = driver("main", { ...manifest, needs: { "other.hang": "^1" } }, MAIN);
    const signals = [];
    const other = inline("other", {
      "other.hang": (_, { signal }) =>
        new Promise((resolve) => {
          signals.push(signal);
          signal.addEventListener("abort", resolve);
        }),
      "other.waiting": () => vi.waitUntil(() => signals.length, 60_000),
      "other.secret": () => "secret",
    });
    const main = { inProcess, settings: { unit: "m" }, grants: ["other.waiting", "relay"] };
    const kernel = await openKernel({ drivers: [dir, other], config: { main } });
    return { kernel, dir, signals };
  }

  test("answers, with arguments and results checked against the contract", async () => {
    const { kernel } = await start();
    await expect(kernel.call("math.add", { a: 1, b: "2" })).rejects.toMatchObject({
      code: "invalid_args",
      message: "Invalid arguments for math.add: /b must be number.",
    });
    await expect(kernel.call("math.add", { a: 1, b: 2, c: 3 })).rejects.toThrow(/properties: "c"/);
    expect(kernel.drivers()[0].state).toBe("idle");
    expect(await kernel.call("math.add", { a: 1, b: 2, c: undefined })).toEqual({ sum: 3 });
    await expect(kernel.call("math.add", { a: 100, b: 2 })).rejects.toMatchObject({
      code: "invalid_result",
    });
    expect(await kernel.call("nothing")).toBeNull();
  });

  test("sees JSON as it was at the call, and nothing that JSON would spoil", async () => {
    const { kernel } = await start();
    const args = { at: new Date(0), text: "a\u2028b\n你好😀", ...JSON.parse('{"__proto__": 1}') };
    const expected = JSON.stringify(args);
    const answer = kernel.call("echo", args);
    args.text = "changed";
    expect(JSON.stringify(await answer)).toBe(expected);

    const loop = {};
    loop.self = loop;
    for (const bad of [Number.NaN, 1n, new Map(), Promise.resolve(1), loop]) {
      await expect(kernel.call("echo", { bad })).rejects.toMatchObject({ code: "invalid_args" });
    }
    await expect(kernel.call("spoiled")).rejects.toThrow("found NaN at /list/0");
  });

  test("passes a thrown code, message and data on", async () => {
    const { kernel } = await start();
    const error = await kernel.call("fail", { code: "sold_out" }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(KernelError);
    expect(error).toMatchObject({ code: "sold_out", message: "Out of stock.", data: { left: 0 } });
    await expect(kernel.call("fail")).rejects.toMatchObject({ code: "driver_error" });
  });

  test("ties each event to its own call, and logs the call without its arguments", async () => {
    const { kernel } = await start();
    await Promise.all([1, 2, 3].map((n) => kernel.call("note", { n, card: "4111" })));

    const marked = await kernel.events.read({ subject: "notes" });
    expect(marked.map(({ audit }) => audit)).toEqual([true, true, true]);
    for (const { call, data } of marked) {
      expect(await kernel.events.read({ call })).toMatchObject([
        { driver: "main", data },
        { driver: "main", data },
        { driver: "kernel", kind: "call_completed", data: { want: "note", provider: "main" } },
      ]);
    }
    expect(JSON.stringify(await kernel.events.read())).not.toContain("card");
  });

  test("knows its settings, and may call only what it needs or was granted", async () => {
    const { kernel, dir } = await start();
    const [name, folder, settings, contracts] = await kernel.call("about");
    expect([name, folder, settings]).toEqual(["main", dir, { unit: "m" }]);
    expect(contracts.map(({ want }) => want)).toEqual(["other.hang", "other.waiting", "relay"]);
    await expect(kernel.call("relay", { want: "other.secret" })).rejects.toMatchObject({
      code: "forbidden",
    });
  });

  test("hands cancellation and deadlines down to its nested calls", async () => {
    const { kernel, signals } = await start();
    const controller = new AbortController();
    const call = kernel.call("relay", { want: "other.hang" }, { signal: controller.signal });
    await expect.poll(() => signals.length).toBe(1);
    controller.abort("enough");
    await expect(call).rejects.toMatchObject({ code: "cancelled", cause: "enough" });
    expect(signals[0].aborted).toBe(true);

    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    const late = kernel.call("relay", { want: "other.hang" }, { timeoutMs: 5000 });
    while (signals.length < 2) await new Promise(setImmediate);
    vi.advanceTimersByTime(5000).useRealTimers();
    await expect(late).rejects.toMatchObject({ code: "timeout" });
    expect(signals[1].reason.code).toBe("timeout");
  });

  test("can cancel a nested call itself", async () => {
    const { kernel, signals } = await start();
    expect(await kernel.call("impatient", { want: "other.hang" })).toBe("cancelled");
    expect(signals[0].aborted).toBe(true);
  });

  test("cannot nest calls without end", async () => {
    const { kernel } = await start();
    let args = {};
    for (let depth = 0; depth < 40; depth++) args = { want: "relay", args };
    await expect(kernel.call("relay", args)).rejects.toMatchObject({ code: "too_deep" });
  });
});

test("a call with an aborted signal never runs, and a shared signal keeps no listener", async () => {
  const run = vi.fn();
  const kernel = await openKernel({ drivers: [inline("a", { run })] });
  await expect(kernel.call("run", {}, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: "cancelled",
  });
  expect(run).not.toHaveBeenCalled();

  const { signal } = new AbortController();
  const calls = Array.from({ length: 50 }, () => kernel.call("run", {}, { signal }));
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  await Promise.all(calls);
  expect(getEventListeners(signal, "abort")).toHaveLength(0);
});

test("work that outlives its handler belongs to no call", async () => {
  const setup = (context) => ({
    run: () => void setImmediate(() => context.emit("later")),
  });
  const manifest = { name: "a", provides: provides("run") };
  const kernel = await openKernel({ drivers: [{ manifest, setup }] });
  await kernel.call("run");
  await expect.poll(() => kernel.events.read({ kind: "later" })).toMatchObject([{ call: null }]);
});

test("a call fails if one of its events cannot be stored", async () => {
  const redact = ({ kind, data }) => (kind === "private" ? data.missing.field : data);
  const run = (_, { emit }) => emit("private", {});
  const kernel = await openKernel({ drivers: [inline("a", { run })], redact });
  await expect(kernel.call("run")).rejects.toMatchObject({ code: "log_failed" });
  expect(await kernel.events.read({ kind: "private" })).toEqual([]);
});

test("a call waits for another store to commit", async () => {
  const commits = [];
  const store = { append: () => new Promise((resolve) => commits.push(resolve)), close: vi.fn() };
  const kernel = await createKernel({ drivers: [inline("a", { run: () => 1 })], store });
  const settled = vi.fn();
  const call = kernel.call("run").then(settled);
  await expect.poll(() => commits.length).toBe(1);
  expect(settled).not.toHaveBeenCalled();
  commits[0]();
  await call;
  await kernel.close();
  expect(store.close).toHaveBeenCalledOnce();
});

test("closing cancels what does not finish, and refuses new calls", async () => {
  const drivers = [inline("a", { hang: () => new Promise(() => {}), quick: () => 1 })];
  const kernel = await openKernel({ drivers, limits: { graceMs: 20 } });
  await kernel.start("a");
  const calls = Promise.allSettled([kernel.call("quick"), kernel.call("hang")]);
  await kernel.close();
  expect(await calls).toMatchObject([{ value: 1 }, { reason: { code: "closed" } }]);
  await expect(kernel.call("quick")).rejects.toMatchObject({ code: "closed" });
});

test("mistaken options are named", async () => {
  await expect(createKernel({ config: { a: { inprocess: true } } })).rejects.toThrow(
    'config.a: Unrecognized key: "inprocess"',
  );
  const kernel = await openKernel({ drivers: [inline("a", { run: () => 1 })] });
  await expect(kernel.call("run", {}, { version: "new" })).rejects.toThrow("not a version range");
  await expect(kernel.call("run", {}, { timeoutMs: -1 })).rejects.toThrow("above 0");
  await expect(kernel.call("rnu")).rejects.toThrow("No driver provides rnu. Known contracts: run.");
});
