import { openEventLog } from "@efi/kernel/events";
import { expect, onTestFinished, test, vi } from "vitest";
import { onEachStore } from "./stores.js";

const saying = (...texts) => texts.map((text) => ({ data: { input: { list: [text] } } }));
const tomorrow = () => new Date(Date.now() + 86_400_000);

onEachStore((newStore) => {
  async function open(options = {}, store = undefined) {
    const log = openEventLog(store ?? (await newStore()), options);
    onTestFinished(() => log.close());
    const add = (...events) =>
      Promise.all(events.map((event) => log.append({ driver: "d", kind: "k", ...event })));
    const seqs = async (filter) => (await log.read(filter)).map(({ seq }) => seq);
    return { log, add, seqs };
  }

  test("filters combine, and cursors page both ways", async () => {
    const { log, add, seqs } = await open();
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
    const { add, seqs } = await open();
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
    const { add, seqs } = await open();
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
    const { add, seqs } = await open();
    await add(...saying("the chargeback", ...Array(7000).fill("the usual")));
    const [first, second] = await Promise.all([1, 2].map(() => seqs({ text: "the chargeback" })));
    expect(first[0]).toBe(1);
    expect(first).toHaveLength(3001);
    expect(second).toEqual(first);
  });

  test("pruning keeps audit and newer events, and never frees a cursor for reuse", async () => {
    const { log, add, seqs } = await open();
    vi.useFakeTimers({ now: 1000, toFake: ["Date"] });
    await add({ data: "kept", audit: true }, ...Array(6000).fill({ data: "kept dropped" }));
    vi.useRealTimers();
    await add({ data: "kept" });
    expect(await seqs({ text: "dropped", limit: 1 })).toEqual([6001]);

    expect(await log.prune({ before: new Date(2000) })).toBe(6000);
    expect(await seqs({ text: "kept dropped" })).toEqual([6002, 1]);
    expect(await log.prune({ before: tomorrow() })).toBe(1);
    await add({ data: "kept" });
    expect(await seqs({ text: "kept" })).toEqual([6003, 1]);
  });

  test("redact decides what is stored and searched, and cannot touch the caller's data", async () => {
    const redact = ({ data }) => Object.assign(data, { card: "hidden" });
    const { log, add, seqs } = await open({ redact });
    const data = { card: "4111" };
    await add({ data });
    expect(await log.read()).toMatchObject([{ data: { card: "hidden" } }]);
    expect(await seqs({ text: "4111" })).toEqual([]);
    expect(data.card).toBe("4111");
  });

  test("following starts at a cursor, crosses pages, and ends when the log closes", async () => {
    const { log, add } = await open();
    await add(...Array(2500).fill({}));
    let last = 100;
    for await (const { seq } of log.follow({ after: 100 })) {
      expect(seq).toBe(++last);
      if (seq === 2500) setImmediate(log.close);
    }
    expect(last).toBe(2500);
    await expect(add({})).rejects.toMatchObject({ code: "closed" });
  });

  test("any text comes back as it went in, and can be filtered by", async () => {
    const { log, add, seqs } = await open();
    const texts = [
      "nul\0",
      "back\\u0000slash\\",
      "'); DROP TABLE events; --",
      "😀 ‮",
      "x".repeat(900),
    ];
    const events = texts.map((text) => ({
      driver: text,
      kind: text,
      subject: text,
      data: { text },
    }));
    await add(...events, { data: { text: "half \ud800", ["__proto__"]: 1e21 } });

    expect((await log.read()).slice(0, 5)).toMatchObject(events);
    for (const [at, text] of texts.entries()) {
      const filter = { driver: text, kind: text, subject: text, where: { text } };
      expect(await seqs(filter), text).toEqual([at + 1]);
    }
    expect(await seqs({ where: { text: "half \ud800" } })).toEqual([6]);
    expect(await seqs({ text: `nul half ${"x".repeat(900)}` })).toEqual([6, 5, 1]);
  });

  test("a follower reads each event of several writers once, and in their order", async () => {
    const store = await newStore();
    const [reader, ...writers] = await Promise.all([0, 1, 2, 3].map(() => open({}, store)));
    const counts = Array.from({ length: 100 }, (_, n) => n);
    const writing = writers.map(async ({ add }, at) => {
      for (const data of counts) await add({ driver: String(at), data });
    });

    const seen = [[], [], []];
    for await (const { driver, data } of reader.log.follow()) {
      seen[driver].push(data);
      if (seen.flat().length === 300) break;
    }
    await Promise.all(writing);
    expect(seen).toEqual([counts, counts, counts]);
  });
});
