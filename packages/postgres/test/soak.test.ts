import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { driverDir, failure, openKernel, provides, spawnHost } from "./hosts.js";
import { onPostgres, scratchDir, sql } from "./stores.js";

const CALLS = 10_000;

// The file of runs is a witness that does not depend on the database.
const source = `
  import { appendFileSync } from "node:fs";
  export default ({ settings }) => {
    const work = async ({ n }, { emit }) => {
      appendFileSync(settings.runs, n + "\\n");
      emit("ran", { n });
      await new Promise((resolve) => setTimeout(resolve, 5));
      return n;
    };
    return { safe: work, unsafe: work };
  };`;

onPostgres((server) => {
  test("10,000 calls on three hosts settle, though one is killed and the database crashes", {
    timeout: 900_000,
  }, async () => {
    const store = await server.createDatabase();
    const runs = join(scratchDir(), "runs");
    const contracts = { ...provides(["safe"], { idempotent: true }), ...provides(["unsafe"]) };
    const drivers = [driverDir({ name: "work", provides: contracts }, source)];
    const config = { work: { inProcess: true, settings: { runs } } };
    const limits = { reconnectMs: 60_000 };
    const hosts = await Promise.all(
      ["a", "b", "c"].map((host) => spawnHost({ store, host, drivers, config, limits })),
    );
    const kernel = await openKernel({ store, limits });

    const followed = [];
    const done = new AbortController();
    const following = (async () => {
      for await (const event of kernel.events.follow(done)) followed.push(event);
    })();

    let settled = 0;
    const calls = Array.from({ length: CALLS }, (_, n) =>
      failure(kernel.call(n % 2 ? "unsafe" : "safe", { n })).finally(() => settled++),
    );
    const until = (count) =>
      expect.poll(() => settled, { timeout: 600_000 }).toBeGreaterThan(count);
    await until(2000);
    hosts[0].kill("SIGKILL");
    await until(5000);
    await server.stop("immediate");
    expect(settled).toBeLessThan(CALLS);
    await server.start();
    const outcomes = await Promise.all(calls);

    const timesRun = new Array(CALLS).fill(0);
    for (const n of readFileSync(runs, "utf8").trim().split("\n")) timesRun[n]++;
    const log = await kernel.events.read();
    const logged = new Set(log.map(({ data }) => data.n));
    const faults = outcomes.filter((outcome, n) => {
      if (n % 2 && timesRun[n] > 1) return true;
      if (outcome instanceof Error) return !(n % 2 && outcome.code === "host_lost");
      return outcome.result !== n || !logged.has(n);
    });
    expect(faults).toEqual([]);

    const records = log.filter(({ driver }) => driver === "kernel");
    expect(new Set(records.map(({ call }) => call)).size).toBe(CALLS);
    expect(records).toHaveLength(CALLS);
    const lost = records.filter(({ kind }) => kind === "call_failed");
    expect(lost.filter(({ data }) => data.host !== "a")).toEqual([]);
    const timesLogged = new Array(CALLS).fill(0);
    for (const { kind, data } of log) if (kind === "ran") timesLogged[data.n]++;
    expect(timesLogged.filter((times, n) => times > timesRun[n])).toEqual([]);

    await expect.poll(() => followed.length).toBeGreaterThanOrEqual(log.length);
    done.abort();
    await following;
    expect(followed).toEqual(log);
    expect(hosts.map(({ exitCode }) => exitCode)).toEqual([null, null, null]);
    await expect
      .poll(() => sql(store, "SELECT FROM efi.calls UNION SELECT FROM efi_queue.jobs"))
      .toEqual([]);
  });
});
