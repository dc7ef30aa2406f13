import { once } from "node:events";
import { expect, test } from "vitest";
import {
  blocker,
  driverDir,
  efi,
  failure,
  inline,
  openHost,
  openKernel,
  provides,
  spawnHost,
} from "./hosts.js";
import { onPostgres, sql } from "./stores.js";

const contracts = { ...provides(["safe"], { idempotent: true }), ...provides(["unsafe"]) };

/** It says that it has begun, and then never answers. */
const stuck = () =>
  driverDir(
    { name: "work", provides: contracts },
    `const wait = (_, { emit }) => new Promise(() => emit("began"));
     export default () => ({ safe: wait, unsafe: wait });`,
  );
const spare = inline(
  "work",
  { safe: () => "moved", unsafe: () => "moved" },
  { provides: contracts },
);
const begun = (kernel) => async () => (await kernel.events.read({ kind: "began" })).length;
const leftovers = (store) => () =>
  sql(store, "SELECT id FROM efi.calls UNION ALL SELECT id::text FROM efi_queue.jobs");

onPostgres((server) => {
  test("hosts with the same driver share its calls, each up to its concurrency", async () => {
    const store = await server.createDatabase();
    const [a, b] = [blocker(), blocker()];
    await openHost({ store, host: "a", concurrency: 1, drivers: [inline("d", { x: a.handler })] });
    await openHost({ store, host: "b", concurrency: 2, drivers: [inline("d", { x: b.handler })] });
    const kernel = await openKernel({ store });
    expect(kernel.explain("x")).toMatchObject({ chosen: { hosts: ["a", "b"] }, losers: [] });
    expect(kernel.hosts()).toEqual([
      { name: "a", concurrency: 1, provides: ["x"] },
      { name: "b", concurrency: 2, provides: ["x"] },
    ]);

    const dropped = new AbortController();
    const calls = [0, 1, 2, 3, 4].map((n) =>
      failure(kernel.call("x", { n }, n === 3 ? dropped : {})),
    );
    await expect.poll(() => [a.calls.length, b.calls.length]).toEqual([1, 2]);
    dropped.abort();
    await expect.poll(async () => (await sql(store, "SELECT FROM efi.calls")).length).toBe(4);
    a.calls[0].release("a");
    await expect.poll(() => a.calls[1]?.args).toEqual({ n: 4 });
    for (const { release } of [...a.calls, ...b.calls]) release("done");
    await Promise.all(calls);

    const records = await kernel.events.read({ kind: "call_completed" });
    expect(records.map(({ data }) => data.host).sort()).toEqual(["a", "a", "b", "b"]);
    await expect.poll(leftovers(store)).toEqual([]);
  });

  test("a kernel's own copy of a driver answers what only reads, and all when no host serves", async () => {
    const store = await server.createDatabase();
    const both = { ...provides(["read"], { readOnly: true }), ...provides(["run"]) };
    const on = (host) => ({
      store,
      host,
      drivers: [inline("d", { read: () => host, run: () => host }, { provides: both })],
    });
    const app = await openKernel(on("app"));
    expect(await app.call("run")).toBe("app");
    expect(await failure(app.call("run", {}, { host: ["gpu"] }))).toMatchObject({
      code: "no_provider",
    });

    const gpu = await openHost(on("gpu"));
    expect(await app.call("read", {}, { host: "gpu" })).toBe("gpu");
    expect(await app.call("run")).toBe("gpu");
    expect(await app.call("read")).toBe("app");
    expect(await app.call("run", {}, { host: "app" })).toBe("app");
    expect(await gpu.call("run")).toBe("gpu");
    await gpu.close();
    expect(await app.call("run")).toBe("app");
  });

  test("hosts that call each other do not wait for their own places", async () => {
    const store = await server.createDatabase();
    const relay = (name, to) =>
      inline(name, { [name]: (_, { call }) => call(to) }, { needs: { [to]: "^1" } });
    await openHost({
      store,
      concurrency: 1,
      drivers: [relay("a", "b"), inline("c", { c: () => "end" })],
    });
    await openHost({ store, concurrency: 1, drivers: [relay("b", "c")] });
    const kernel = await openKernel({ store });
    expect(await Promise.all([kernel.call("a"), kernel.call("a")])).toEqual(["end", "end"]);
  });

  test.each(["SIGKILL", "SIGSTOP", "SIGTERM"])(
    "after %s, idempotent calls move and others fail",
    async (signal) => {
      const store = await server.createDatabase();
      const limits = { hostMs: 2500, graceMs: 100 };
      const host = await spawnHost({
        store,
        host: "gpu-1",
        drivers: [stuck()],
        concurrency: 2,
        limits,
      });
      const kernel = await openKernel({ store, limits });
      const [safe, unsafe] = ["safe", "unsafe"].map((want) => failure(kernel.call(want)));
      await expect.poll(begun(kernel)).toBe(2);
      const queued = kernel.call("unsafe");

      await openHost({ store, host: "gpu-2", drivers: [spare] });
      host.kill(signal);
      expect(await safe).toEqual({ result: "moved" });
      expect(await unsafe).toMatchObject({
        code: "host_lost",
        message: expect.stringMatching("gpu-1"),
      });
      expect(await queued).toBe("moved");
      await expect.poll(() => kernel.hosts().map(({ name }) => name)).toEqual(["gpu-2"]);

      if (signal !== "SIGSTOP") return;
      host.kill("SIGCONT");
      await expect.poll(() => kernel.hosts().length).toBe(2);
    },
  );

  test("a queued call fails when its last host has gone, and says that it never ran", async () => {
    const store = await server.createDatabase();
    const host = await spawnHost({
      store,
      drivers: [stuck()],
      concurrency: 1,
      limits: { hostMs: 2500 },
    });
    const kernel = await openKernel({ store });
    const calls = [0, 1].map(() => failure(kernel.call("unsafe")));
    await expect.poll(begun(kernel)).toBe(1);
    host.kill("SIGKILL");
    expect((await Promise.all(calls)).map(({ code }) => code)).toEqual([
      "host_lost",
      "no_provider",
    ]);
    await expect.poll(leftovers(store)).toEqual([]);
  });

  test("a call for some hosts is left alone by one that comes later", async () => {
    const store = await server.createDatabase();
    const [first, later] = [blocker(), blocker()];
    await openHost({
      store,
      host: "a",
      concurrency: 1,
      drivers: [inline("d", { x: first.handler })],
    });
    const kernel = await openKernel({ store });
    const calls = [0, 1].map(() => kernel.call("x", {}, { host: ["a", "b"] }));
    await expect.poll(() => first.calls.length).toBe(1);
    await openHost({ store, host: "c", drivers: [inline("d", { x: later.handler })] });
    await expect
      .poll(() => sql(store, "SELECT FROM efi_queue.jobs WHERE flags IS NOT NULL"))
      .toHaveLength(1);

    first.calls[0].release(1);
    await expect.poll(() => first.calls.length).toBe(2);
    first.calls[1].release(2);
    expect((await Promise.all(calls)).sort()).toEqual([1, 2]);
    expect(later.calls).toEqual([]);
  });

  test("a host that restarts under its name gets the calls for that name", async () => {
    const store = await server.createDatabase();
    const dead = await spawnHost({ store, host: "gpu", drivers: [stuck()] });
    dead.kill("SIGKILL");
    await once(dead, "exit");
    const kernel = await openKernel({ store });
    const call = kernel.call("unsafe", {}, { host: "gpu" });
    await openHost({ store, host: "gpu", drivers: [spare] });
    expect(await Promise.all([call, kernel.call("unsafe", {}, { host: "gpu" })])).toEqual([
      "moved",
      "moved",
    ]);
  });

  test("a dead caller's calls are cancelled, and leave nothing behind", async () => {
    const store = await server.createDatabase();
    const { calls, handler } = blocker();
    await openHost({ store, drivers: [inline("d", { x: handler })] });
    const caller = await spawnHost({ store, limits: { hostMs: 2500 } });
    const call = efi(["call", "x"], { cwd: caller.cwd });
    await expect.poll(() => calls.length).toBe(1);
    caller.kill("SIGKILL");
    await expect.poll(() => calls[0].signal.reason?.code).toBe("cancelled");
    await expect.poll(leftovers(store)).toEqual([]);
    await call;
  });

  test("what is too large, or is not JSON, fails its own call at once", async () => {
    const store = await server.createDatabase();
    const limits = { frameBytes: 10_000 };
    const handlers = {
      twice: ({ text }) => text + text,
      odd: () => Promise.reject(Object.assign(new Error("Odd."), { code: "odd", data: 1n })),
    };
    await openHost({ store, limits, drivers: [inline("d", handlers)] });
    const kernel = await openKernel({ store, limits });
    const calls = [4000, 2000, 1].map((length) =>
      failure(kernel.call("twice", { text: "好".repeat(length) })),
    );
    expect(await Promise.all([...calls, failure(kernel.call("odd"))])).toMatchObject([
      { code: "too_large", message: expect.stringMatching("^The call to twice") },
      { code: "too_large", message: expect.stringMatching("^The answer to twice") },
      { result: "好好" },
      { code: "odd" },
    ]);
  });

  test("the efi command lists, explains and calls other hosts", async () => {
    const store = await server.createDatabase();
    const math = driverDir(
      { name: "math", provides: provides(["add"]) },
      "export default () => ({ add: ({ a, b }) => a + b });",
    );
    const host = await spawnHost({ store, host: "gpu-1", drivers: [math] });
    expect(host.banner).toMatch("to other hosts as gpu-1");

    const run = async (...args) => (await efi(args, { env: { EFI_STORE: store } })).stdout;
    expect(await run("list")).toMatch(/gpu-1 +16 +add/);
    expect(await run("explain", "add")).toBe("add: math 1.0.0 on gpu-1\n");
    expect(await run("call", "add", '{"a": 1, "b": 2}')).toBe("3\n");
    expect(await run("events", "--kind", "call_completed")).toMatch('"host":"gpu-1"');

    const other = await efi(["--store", "other.db", "list"], { cwd: host.cwd });
    expect(other.stderr).toMatch("and a shared store. Drop the options");
    const exit = once(host, "exit");
    await efi(["stop"], { cwd: host.cwd });
    expect(await exit).toEqual([0, null]);
    expect(await sql(store, "SELECT FROM efi.hosts")).toEqual([]);
  });
});
