import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { built, scratch } from "../../test/scratch.js";
import { openEventLog } from "./index.js";

function open(store = ":memory:", options = {}) {
  const log = openEventLog(store, options);
  onTestFinished(() => log.close());
  const add = (...events) =>
    Promise.all(events.map((event) => log.append({ driver: "d", kind: "k", ...event })));
  const seqs = async (filter) => (await log.read(filter)).map(({ seq }) => seq);
  return { log, add, seqs };
}

const saying = (...texts) => texts.map((text) => ({ data: { input: { list: [text] } } }));
const tomorrow = () => new Date(Date.now() + 86_400_000);

test("pruned text is gone from the files, and from the text index in them", async () => {
  const { dir } = scratch();
  const { log, add, seqs } = open(join(dir, "events.db"));
  const onDisk = () =>
    readdirSync(dir).some((file) => readFileSync(join(dir, file)).includes("xyzzy"));
  for (let round = 0; round < 20; round++) {
    await add({ data: "kept", audit: true }, ...saying(`xyzzy ${"long ".repeat(round * 100)}`));
    await seqs({ text: "xyzzy" });
  }
  expect(onDisk()).toBe(true);
  await log.prune({ before: tomorrow() });
  expect(onDisk()).toBe(false);
  expect(await seqs({ text: "kept" })).toHaveLength(20);
});

test("a follower misses nothing while several processes create and write the log", async () => {
  const { dir, node } = scratch();
  const writers = ["a", "b", "c"].map((driver) =>
    node(`
      import { openEventLog } from "${built("events")}";
      const log = openEventLog("events.db");
      for (let n = 0; n < 200; n++) {
        await log.append({ driver: "${driver}", kind: n % 2 ? "odd" : "even", data: n });
      }
      await log.close();`),
  );
  const exits = Promise.all(writers.map((writer) => once(writer, "exit")));
  await expect.poll(() => statSync(join(dir, "events.db")).mode & 0o777).toBe(0o600);
  const { log } = open(join(dir, "events.db"));

  const seen = { a: [], b: [], c: [] };
  const done = new AbortController();
  for await (const { driver, data } of log.follow({ kind: "even", signal: done.signal })) {
    seen[driver].push(data);
    if (Object.values(seen).flat().length === 300) done.abort();
  }
  const evens = Array.from({ length: 100 }, (_, n) => n * 2);
  expect(seen).toEqual({ a: evens, b: evens, c: evens });
  expect((await exits).map(([code]) => code)).toEqual([0, 0, 0]);
});

test("a newer format or another kind of file is refused by name", () => {
  const { dir, write } = scratch();
  const db = new Database(join(dir, "newer.db"));
  db.pragma("user_version = 2");
  db.close();
  expect(() => openEventLog(join(dir, "newer.db"))).toThrow(/newer.db is in log format 2.*Upgrade/);
  expect(() => openEventLog(write("notes.txt", "hello ".repeat(100)))).toThrow(
    /notes.txt: file is not a database/,
  );
});

test("the kernel's own folder is kept out of git, and a folder of the user's is left alone", async () => {
  const { dir } = scratch();
  for (const folder of [".efi", "data"]) await openEventLog(join(dir, folder, "events.db")).close();
  expect(readFileSync(join(dir, ".efi/.gitignore"), "utf8")).toBe("*\n");
  expect(readdirSync(join(dir, "data"))).toEqual(["events.db"]);
});
