import { expect, test } from "vitest";
import { blocker, driverDir, failure, inline, openHost, openKernel, provides } from "./hosts.js";
import { onEachStore } from "./stores.js";

onEachStore((newStore, isShared) => {
  /** On SQLite one kernel has the drivers. On PostgreSQL each is on a host of its own. */
  async function kernelWith(drivers, options = {}) {
    const store = await newStore();
    if (!isShared) return openKernel({ store, drivers, ...options });
    await Promise.all(
      drivers.map((driver) => openHost({ store, drivers: [driver], concurrency: 2 })),
    );
    return openKernel({ store, ...options });
  }

  test("a call is answered, and its record and events are in the log by then", async () => {
    const add = ({ a, b }, { emit }) => {
      emit("added", { a }, { subject: "sums" });
      return { sum: a + b, text: "nul\0 \ud800 好" };
    };
    const kernel = await kernelWith([
      inline("math", { add }, { contract: { description: "Adds." } }),
    ]);

    expect(await kernel.call("add", { a: 1, b: 2 })).toEqual({ sum: 3, text: "nul\0 \ud800 好" });
    const [added, record, ...more] = await kernel.events.read();
    expect(added).toMatchObject({
      driver: "math",
      kind: "added",
      subject: "sums",
      call: record.call,
    });
    expect(record).toMatchObject({
      kind: "call_completed",
      data: { want: "add", provider: "math" },
    });
    expect(more).toEqual([]);
    expect(kernel.contracts()).toMatchObject([
      { want: "add", description: "Adds.", driver: "math" },
    ]);
  });

  test("arguments and results are checked, and a handler's error passes through", async () => {
    const contract = { input: { required: ["give"] }, output: { type: "number" } };
    const handler = ({ give }) => {
      if (give === "error") throw Object.assign(new Error("No."), { code: "mine", data: [1] });
      return give;
    };
    const kernel = await kernelWith([inline("d", { x: handler }, { contract })]);

    expect(await failure(kernel.call("x", {}))).toMatchObject({ code: "invalid_args" });
    expect(await failure(kernel.call("x", { give: "1" }))).toMatchObject({
      code: "invalid_result",
    });
    expect(await failure(kernel.call("x", { give: "error" }))).toMatchObject({
      name: "KernelError",
      code: "mine",
      message: "No.",
      data: [1],
    });
    expect((await failure(kernel.call("y"))).message).toMatch(
      "No driver provides y. Known contracts: x.",
    );
  });

  test("the pin decides, then priority, version and name", async () => {
    const named = (name, version, priority) =>
      inline(name, { x: () => name, y: () => name }, { priority, contract: { version } });
    const drivers = [
      named("a", "1.0.0", 0),
      named("c", "1.2.0", 0),
      named("b", "1.2.0", 0),
      named("top", "2.0.0", 1),
    ];
    const kernel = await kernelWith(drivers, { pins: { y: "a" } });

    expect(await kernel.call("x")).toBe("top");
    expect(await kernel.call("x", {}, { version: "^1" })).toBe("b");
    expect(await kernel.call("x", {}, { driver: "c" })).toBe("c");
    expect(await kernel.call("y")).toBe("a");
    expect(await failure(kernel.call("x", {}, { version: "^3" }))).toMatchObject({
      code: "no_provider",
    });
    expect(kernel.explain("x", { version: "^1" }).losers.map(({ reason }) => reason)).toEqual([
      "it ties with b, whose name sorts first",
      "its version 1.0.0 is below 1.2.0",
      "its version 2.0.0 is outside ^1",
    ]);
  });

  test("a deadline and a signal reach the handler of a nested call", async () => {
    const { calls, handler } = blocker();
    const outer = inline(
      "outer",
      { outer: (_, { call }) => call("wait") },
      { needs: { wait: "^1" } },
    );
    const kernel = await kernelWith([outer, inline("inner", { wait: handler })]);

    const controller = new AbortController();
    const call = failure(kernel.call("outer", {}, { signal: controller.signal }));
    await expect.poll(() => calls.length).toBe(1);
    controller.abort();
    expect(await call).toMatchObject({ code: "cancelled" });
    await expect.poll(() => calls[0].signal.reason?.code).toBe("cancelled");

    expect(await failure(kernel.call("outer", {}, { timeoutMs: 2000 }))).toMatchObject({
      code: "timeout",
    });
    await expect.poll(() => calls[1].signal.reason?.code).toBe("timeout");
  });

  test("a driver calls only what it needs, and its calls name their parent", async () => {
    const relay = ({ want }, { call }) => call(want);
    const kernel = await kernelWith([
      inline("outer", { relay }, { needs: { open: "^1" } }),
      inline("inner", { open: () => "yes", secret: () => "no" }),
    ]);

    expect(await kernel.call("relay", { want: "open" })).toBe("yes");
    const [inner, outer] = await kernel.events.read();
    expect(inner.data).toMatchObject({ want: "open", caller: "outer", parent: outer.call });
    expect(await failure(kernel.call("relay", { want: "secret" }))).toMatchObject({
      code: "forbidden",
    });
  });

  test("after a crash only an idempotent call moves, and after a failed start any does", async () => {
    const contracts = { ...provides(["safe"], { idempotent: true }), ...provides(["unsafe"]) };
    const crashing = (name, want) =>
      driverDir(
        { name, priority: 1, provides: { [want]: contracts[want] } },
        `export default () => ({ ${want}: () => process.exit(1) });`,
      );
    const broken = driverDir({ name: "broken", priority: 2, provides: contracts }, "throw 1;");
    const spare = inline(
      "spare",
      { safe: () => "moved", unsafe: () => "moved" },
      { provides: contracts },
    );
    const kernel = await kernelWith([
      broken,
      crashing("one", "safe"),
      crashing("two", "unsafe"),
      spare,
    ]);

    expect(await kernel.call("safe")).toBe("moved");
    const [record] = await kernel.events.read({ kind: "call_completed" });
    expect(record.data).toMatchObject({ provider: "spare", moved_from: ["broken", "one"] });
    expect(await failure(kernel.call("unsafe"))).toMatchObject({ code: "driver_crashed" });
  });

  test("past its limit a driver is overloaded, and closing ends what it holds", async () => {
    const { calls, handler } = blocker();
    const limits = { pendingCalls: 1, graceMs: 50 };
    const kernel = await kernelWith([inline("d", { wait: handler })], { limits });

    const first = failure(kernel.call("wait"));
    await expect.poll(() => calls.length).toBe(1);
    expect(await failure(kernel.call("wait"))).toMatchObject({ code: "overloaded" });
    await kernel.close();
    expect(await first).toMatchObject({ code: "closed" });
    await expect.poll(() => calls[0].signal.reason?.code).toBe("closed");
  });
});
