import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBank } from "./bank.js";

const labelled = (rows: Record<string, string[]>) =>
  Object.entries(rows).flatMap(([want, texts]) =>
    texts.map((text) => ({ input: { text }, output: { want } })),
  );
const schema = { type: "object", properties: { want: { enum: ["refund", "delivery"] } } };

const shop = labelled({
  refund: ["refund please", "I need a refund", "can you refund me", "refund the money"],
  delivery: ["where is the blue kettle I ordered", "where is my parcel", "when does it arrive"],
});
/** Nearest in wording to a delivery row, though the word that decides is "refund". */
const misleading = { text: "can you refund the blue kettle I ordered, please" };

describe("pick", () => {
  test("gives k examples, best last", () => {
    const picked = createBank(shop, schema).pick({ text: "Where is my PARCEL?" }, 3);
    expect(picked).toHaveLength(3);
    expect(picked.at(-1)).toBe(shop[5]);
  });

  test.each([
    ["an enum", (want) => ({ want }), schema],
    ["a boolean", (want) => ({ a: want === "refund" }), { properties: { a: { type: "boolean" } } }],
    [
      "an enum in a list, behind a $ref",
      (want) => [{ want }],
      { items: { $ref: "#/$defs/step" }, $defs: { step: schema } },
    ],
    ["a text that repeats", (want) => want, null],
  ])("prefers the likely label to the nearest wording, given %s", (_, outputOf, outputSchema) => {
    const rows = shop.map(({ input, output }) => ({ input, output: outputOf(output.want) }));
    expect(createBank(rows, outputSchema).pick(misleading, 1)[0].output).toEqual(
      outputOf("refund"),
    );
  });

  test("goes by wording alone when there are no labels", () => {
    const rows = shop.map(({ input }, i) => ({ input, output: `reply ${i}` }));
    expect(createBank(rows, null).pick(misleading, 1)).toEqual([rows[4]]);
  });

  test.each([
    ["上海明天下雨吗", "weather"],
    ["帮我定个八点的闹钟", "alarm"],
    ["あしたの天気はどう", "weather"],
    ["ｱﾗｰﾑをお願い", "alarm"],
  ])("reads %s as %s", (text, want) => {
    const rows = labelled({
      weather: ["今天会下雨吗", "北京 天气 怎么样", "今日の天気を教えて"],
      alarm: ["设置七点的闹钟", "取消闹钟", "七時にアラームをかけて"],
    });
    expect(createBank(rows, schema).pick(text, 2).at(-1).output).toEqual({ want });
  });

  test("finds the right rows in a large bank", () => {
    const rows = Array.from({ length: 3000 }, (_, i) => ({
      input: `please look at ticket n${i} about topic${i % 50}x`,
      output: { want: `team ${i % 50}` },
    }));
    const picked = createBank(rows, schema).pick("what about topic7x, ticket n1207?", 4);
    expect(picked.at(-1)).toBe(rows[1207]);
    expect(picked.map(({ output }) => output.want)).toEqual(Array(4).fill("team 7"));
  });

  test("gives distinct rows, as many as there are, and the same ones every time", () => {
    const json = fc.jsonValue({ maxDepth: 2 });
    const banks = fc.array(fc.record({ input: json, output: json }));
    const property = fc.property(banks, json, fc.nat(12), (rows, input, k) => {
      const bank = createBank([...rows, ...rows], schema);
      const picked = bank.pick(input, k);
      const distinct = (list) => new Set(list.map((row) => JSON.stringify(row))).size;
      expect(picked).toHaveLength(Math.min(k, distinct(rows)));
      expect(distinct(picked)).toBe(picked.length);
      bank.pick("something else", 3);
      expect(bank.pick(input, k)).toEqual(picked);
      expect(createBank(rows, schema).pick(input, k)).toEqual(picked);
    });
    fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

describe("hint", () => {
  const towns = ["Oslo", "Lima", "New Delhi", "Accra", "San Juan", "Perth", "Kyiv", "Hanoi"];
  const travel = towns.flatMap((from, i) => {
    const to = towns[(i + 3) % towns.length];
    return [
      { input: `fly from ${from} to ${to} please`, output: { want: "fly", args: { from, to } } },
      { input: `a flight to ${to}`, output: { want: "fly", args: { to } } },
      { input: `is it raining in ${from}?`, output: { want: "rain", args: { town: from } } },
    ];
  });

  test("quotes values that the bank has never seen, as they were typed", () => {
    const bank = createBank(travel, schema);
    const hint = bank.hint("fly from Port Louis to Tromsø");
    expect(hint).toEqual({ want: "fly", args: { from: "Port Louis", to: "Tromsø" } });
    expect(bank.hint("raining in Bern?")).toEqual({
      want: "rain",
      args: { town: "Bern" },
    });
    expect(createBank(travel, schema).hint("fly from Port Louis to Tromsø")).toEqual(hint);
  });

  test("finds values in text without spaces", () => {
    const rows = ["买牛奶", "交房租", "给妈妈打电话", "取快递", "浇花", "订机票"].map((todo, i) => {
      const day = ["明天", "周五", "今晚"][i % 3];
      return { input: `提醒我${day}${todo}。`, output: { day, todo } };
    });
    expect(createBank(rows).hint("提醒我周五还书。")).toEqual({
      day: "周五",
      todo: "还书",
    });
  });

  test("copies no other field from an example", () => {
    const rows = travel.map((row, i) => ({ ...row, output: { ...row.output, id: i, note: "zz" } }));
    expect(createBank(rows, schema).hint("")).toEqual({
      want: expect.any(String),
      args: {},
    });
  });

  test("gives nothing when outputs quote nothing, or for a document", () => {
    expect(createBank(shop, schema).hint("refund")).toBeUndefined();
    expect(createBank([], schema).hint("refund")).toBeUndefined();
    expect(createBank(travel, schema).hint("fly to Oslo ".repeat(100))).toBeUndefined();
  });
});
