import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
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

test("filters combine, and cursors page both ways", async () => {
  const { log, add, seqs } = open();
  await add(
    { kind: "a", subject: "x", data: { n: 1, ok: true, 'odd."key': "好" } },
    { kind: "b", subject: "x", data: { n: "1", ok: 1 }, call: "c1" },
    { kind: "call_completed", driver: "e", data: { nested: { n: 1 } } },
    { kind: "a", subject: "y", audit: true },
  );
  expect(await log.read({ after: 3 })).toEqual([
    {
      seq: 4,
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      driver: "d",
      kind: "a",
      data: null,
      call: null,
      subject: "y",
      audit: true,
    },
  ]);
  for (const [filter, expected] of [
    [{ kind: "a" }, [1, 4]],
    [{ kind: ["b", "a"], order: "desc", limit: 2 }, [4, 2]],
    [{ kind: ["a", "call_completed"] }, [1, 3, 4]],
    [{ kind: [] }, []],
    [{ subject: "x" }, [1, 2]],
    [{ subject: "x", kind: "b" }, [2]],
    [{ driver: "e" }, [3]],
    [{ call: "c1" }, [2]],
    [{ where: { n: 1 } }, [1]],
    [{ where: { n: "1" } }, [2]],
    [{ where: { ok: true, 'odd."key': "好" } }, [1]],
    [{ after: 1, before: 4 }, [2, 3]],
    [{ limit: 0 }, []],
  ]) {
    expect(await seqs(filter), JSON.stringify(filter)).toEqual(expected);
  }
  await expect(log.read({ limit: -1 })).rejects.toMatchObject({ code: "invalid_filter" });
  await expect(add({ kind: "" })).rejects.toMatchObject({ code: "invalid_event" });
});

test("text search takes any of the words, rare ones first, and keeps up with the log", async () => {
  const { add, seqs } = open();
  await add(...saying("Refund my card", "my card is lost", "my Café order", "refunds please"));
  expect(await seqs({ text: "refund card" })).toEqual([1, 4, 2]);
  expect(await seqs({ text: "my CAFE", limit: 1 })).toEqual([3]);
  expect(await seqs({ text: "input list" })).toEqual([]);
  expect(await seqs({ text: '"lost* OR (NEAR -' })).toEqual([2]);
  expect(await seqs({ text: "?!" })).toEqual([]);

  await add({ kind: "run-2", subject: "客服 a.b", data: "refund" });
  expect(await seqs({ text: "refund" })).toEqual([5, 4, 1]);
  expect(await seqs({ text: "refund", subject: "客服 a.b", kind: ["x", "run-2"] })).toEqual([5]);
  expect(await seqs({ text: "refund", subject: "客服ab" })).toEqual([]);
  expect(await seqs({ text: "refund", after: 1, before: 5 })).toEqual([4]);
});

test("text search works without spaces between words", async () => {
  const { add, seqs } = open();
  await add(
    ...saying("我想申请退款", "付款失败iPhone15", "パスワードを忘れました", "환불을 원해요"),
  );
  for (const [text, expected] of [
    ["退款", [1]],
    ["怎么申请退款？", [1]],
    ["款", [2, 1]],
    ["ｉｐｈｏｎｅ15", [2]],
    ["ﾊﾟｽﾜｰﾄﾞ", [3]],
    ["환불", [4]],
  ]) {
    expect(await seqs({ text }), text).toEqual(expected);
  }
});

test("an old rare word is found beneath thousands of newer common ones", async () => {
  const { add, seqs } = open();
  await add(...saying("the chargeback", ...Array(7000).fill("the usual")));
  const [first, second] = await Promise.all([1, 2].map(() => seqs({ text: "the chargeback" })));
  expect(first[0]).toBe(1);
  expect(first).toHaveLength(3001);
  expect(second).toEqual(first);
});

test("pruning keeps audit and newer events, and never frees a cursor for reuse", async () => {
  const { log, add, seqs } = open();
  const now = vi.spyOn(Date, "now").mockReturnValue(1000);
  await add({ data: "kept", audit: true }, ...Array(6000).fill({ data: "kept dropped" }));
  now.mockRestore();
  await add({ data: "kept" });
  expect(await seqs({ text: "dropped", limit: 1 })).toEqual([6001]);

  expect(await log.prune({ before: new Date(2000) })).toBe(6000);
  expect(await seqs({ text: "kept dropped" })).toEqual([6002, 1]);
  expect(await log.prune({ before: tomorrow() })).toBe(1);
  await add({ data: "kept" });
  expect(await seqs({ text: "kept" })).toEqual([6003, 1]);
});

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

test("redact decides what is stored and searched, and cannot touch the caller's data", async () => {
  const redact = ({ data }) => Object.assign(data, { card: "hidden" });
  const { log, add, seqs } = open(":memory:", { redact });
  const data = { card: "4111" };
  await add({ data });
  expect(await log.read()).toMatchObject([{ data: { card: "hidden" } }]);
  expect(await seqs({ text: "4111" })).toEqual([]);
  expect(data.card).toBe("4111");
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

test("following starts at a cursor, crosses pages, and ends when the log closes", async () => {
  const { log, add } = open();
  await add(...Array(2500).fill({}));
  let last = 100;
  for await (const { seq } of log.follow({ after: 100 })) {
    expect(seq).toBe(++last);
    if (seq === 2500) setImmediate(log.close);
  }
  expect(last).toBe(2500);
  await expect(add({})).rejects.toMatchObject({ code: "closed" });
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
