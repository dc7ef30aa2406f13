import fc from "fast-check";
import { expect, test } from "vitest";
import { closed, failure, json, scriptedRunner } from "../../test/skills.js";

const string = { type: "string" };
const args = closed(
  {
    must: string,
    nullable: { type: ["string", "null"] },
    optional: string,
    unit: { $ref: "#/$defs/unit" },
    list: { type: "array", items: string },
  },
  ["must"],
);
const schema = {
  ...closed({ args, say: string }, ["args"]),
  $defs: { unit: { enum: ["C", "F"] } },
};
const input = "weather in Paris or 杭州";

async function answer(output, { literal, tier = "small", shape = schema, text = input } = {}) {
  const { run } = await scriptedRunner([JSON.stringify(output)]);
  return run({ ...json({ tier, output: { schema: shape, literal } }), input: text });
}

test("a made-up string becomes null, or is left out, and is named", async () => {
  const given = {
    must: "杭州",
    nullable: "Rome",
    optional: "",
    unit: "F",
    list: ["Oslo", "Paris", "Bern"],
  };
  const { output, dropped } = await answer({ args: given, say: "free words" });
  expect(output).toEqual({
    args: { must: "杭州", nullable: null, unit: "F", list: ["Paris"] },
    say: "free words",
  });
  expect(dropped).toEqual(["args.nullable", "args.optional", "args.list.0", "args.list.2"]);
});

test("one that can be neither is an invalid answer, and is not in the error", async () => {
  const error = await failure(answer({ args: { must: "Rome" } }));
  expect(error).toMatchObject({ code: "invalid_answer", data: { usage: { calls: 2 } } });
  expect(error.message).toContain('"args.must"');
  expect(JSON.stringify([error.message, error.data])).not.toContain("Rome");
});

test("another letter case is put back to the request's", async () => {
  const result = await answer({ args: { must: " paris" } });
  expect(result.output.args.must).toBe("Paris");
  expect(result.dropped).toBeUndefined();
});

test.each([
  ["Rome", "what does Chrome say", null],
  ["on", "the London lamp", null],
  ["A-11", "where is A-113?", null],
  ["13", "where is A-113?", null],
  ["rome", "in Chrome, or in Rome", "Rome"],
  ["113", "where is A113?", "113"],
  ["User", "rename getUser", "User"],
  ["invoice", "find my invoices", "invoice"],
  ["paris", "İzmir到Paris的票", "Paris"],
  ["杭州", "查杭州天气", "杭州"],
])("%j from %j arrives as %j", async (nullable, text, expected) => {
  const { output } = await answer({ args: { must: text, nullable } }, { text });
  expect(output.args.nullable).toBe(expected);
});

test("the main tier may fill in, unless the skill says otherwise", async () => {
  const output = { args: { must: "Rome" }, say: "hello" };
  expect((await answer(output, { tier: "main" })).output).toEqual(output);
  expect((await answer(output, { literal: [] })).output).toEqual(output);
  expect((await answer(output, { tier: "main", literal: ["say"] })).dropped).toEqual(["say"]);
});

test("a field may lie inside each item of a list", async () => {
  const plan = [{ want: "a.b", args: { city: "Rome", near: { city: "Paris" } } }];
  const { output } = await answer({ plan }, { literal: ["plan.args"], shape: { type: "object" } });
  expect(output.plan).toEqual([{ want: "a.b", args: { city: null, near: { city: "Paris" } } }]);
});

test("a value that only another branch lists is still free", async () => {
  const call = (want, mode) => closed({ want: { const: want }, args: closed({ mode }, []) });
  const shape = { anyOf: [call("fan", { enum: ["high"] }), call("note", string)] };
  expect(
    (await answer({ want: "fan", args: { mode: "high" } }, { shape })).dropped,
  ).toBeUndefined();
  expect((await answer({ want: "note", args: { mode: "high" } }, { shape })).dropped).toEqual([
    "args.mode",
  ]);
});

test("whatever the model writes, every string that arrives is in the request", async () => {
  let reply = "";
  const { run } = await scriptedRunner([() => reply]);
  const skill = json({ output: { schema: { type: "object" } } });
  const word = fc.oneof(fc.string(), fc.constantFrom("Paris", "PARIS", "杭州", "İ", "in "));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.array(tie("value")),
      fc.dictionary(word, tie("value")),
    ),
  }));
  const strings = (part) =>
    typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(strings);

  const property = fc.asyncProperty(value, async (args) => {
    reply = JSON.stringify({ args });
    const { output } = await run({ ...skill, input: `İİ ${input}` });
    for (const text of strings(output)) expect(`İİ ${input}`).toContain(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
}, 30_000);
