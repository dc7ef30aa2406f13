import { join } from "node:path";
import { createKernel } from "@efi/kernel";
import { openEventLog } from "@efi/kernel/events";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { efi, failure, openKernel, spawnHost } from "./hosts.js";
import { onPostgres, scratchDir, sql } from "./stores.js";

function open(store) {
  const log = openEventLog(store);
  onTestFinished(() => log.close());
  return log;
}

onPostgres((server) => {
  test("a follower misses no event of a transaction that is slow to commit", async () => {
    const store = await server.createDatabase();
    const [slow, quick, reader] = [open(store), open(store), open(store)];
    await reader.read();
    // The slow event is inserted, and then its commit waits for a lock that this test holds.
    const holder = new pg.Client(store);
    await holder.connect();
    await holder.query(`
      SELECT pg_advisory_lock(1);
      CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON efi.events INITIALLY DEFERRED
        FOR EACH ROW WHEN (NEW.kind = 'slow') EXECUTE FUNCTION stall()`);
    const waiting = async () => (await sql(store, "SELECT FROM pg_locks WHERE NOT granted")).length;
    const seen = [];
    const following = (async () => {
      for await (const { kind } of reader.follow()) if (seen.push(kind) === 2) return;
    })();

    const appends = [slow.append({ driver: "d", kind: "slow" })];
    await expect.poll(waiting).toBe(1);
    appends.push(quick.append({ driver: "d", kind: "quick" }));
    await expect.poll(async () => (await waiting()) + seen.length).toBe(2);
    await holder.end();
    await Promise.all(appends);
    await expect.poll(() => seen).toEqual(["slow", "quick"]);
    await following;
  });

  test("a write that is merely slow is waited for, and stored once", async () => {
    const store = await server.createDatabase();
    const { events } = await openKernel({ store, limits: { reconnectMs: 2000 } });
    const holder = new pg.Client(store);
    await holder.connect();
    await holder.query("BEGIN; LOCK efi.marks");
    const append = events.append({ driver: "d", kind: "slow" });
    const attempts = "SELECT FROM pg_locks WHERE NOT granted";
    await expect.poll(async () => (await sql(store, attempts)).length).toBe(3);
    await holder.end();
    await append;
    expect(await events.read()).toHaveLength(1);
  });

  test("hosts that start at once on an empty database migrate it once", async () => {
    const store = await server.createDatabase();
    await Promise.all([1, 2, 3, 4].map(() => spawnHost({ store })));
    expect(await sql(store, "SELECT format FROM efi.marks")).toEqual([{ format: 1 }]);
    expect(await sql(store, "SELECT FROM efi.hosts")).toHaveLength(4);
  });

  test("a later format and a narrow encoding are refused", async () => {
    const store = await server.createDatabase();
    await open(store).read();
    await sql(store, "UPDATE efi.marks SET format = 99");
    expect(await failure(createKernel({ store }))).toMatchObject({ code: "newer_format" });
    const latin = await server.createDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expect(createKernel({ store: latin })).rejects.toThrow("is in LATIN1");
  });

  test("an event too long to index fails alone", async () => {
    const log = open(await server.createDatabase());
    const appends = ["x".repeat(3000), "fits"].map((subject) =>
      failure(log.append({ driver: "d", kind: "k", subject })),
    );
    expect(await Promise.all(appends)).toMatchObject([
      { code: "invalid_event" },
      { result: undefined },
    ]);
  });

  test("copy-log keeps every field and cursor, and repeats nothing", async () => {
    const store = await server.createDatabase();
    const [first, second] = ["first.db", "second.db"].map((name) => join(scratchDir(), name));
    const source = open(first);
    vi.useFakeTimers({ now: 1000, toFake: ["Date"] });
    const events = Array.from({ length: 5000 }, (_, n) => ({
      driver: "d",
      kind: "k",
      call: `c${n}`,
      subject: "客服",
      audit: n % 2 === 1,
      data: { n, text: "a\0b" },
    }));
    await Promise.all(events.map((event) => source.append(event)));
    vi.useRealTimers();
    await source.prune({ before: new Date() });
    const copy = async (file) => (await efi(["--store", store, "copy-log", file])).stdout;

    expect(await copy(first)).toBe("Copied 2500 events; 0 were there already.\n");
    const target = open(store);
    expect(await target.read()).toEqual(await source.read());

    await source.append({ driver: "d", kind: "later" });
    await open(second).append({ driver: "d", kind: "elsewhere" });
    expect(await copy(second)).toMatch("Copied 1 events");
    expect(await copy(first)).toBe("Copied 1 events; 2500 were there already.\n");
    expect(await target.read({ after: 5000 })).toMatchObject([
      { kind: "elsewhere" },
      { kind: "later" },
    ]);
    expect((await efi(["--store", store, "copy-log", "none.db"])).stderr).toMatch(
      "no event log none.db",
    );
  });
});
