import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { RunnerError } from "../runner-error.js";
import { extractAnswer } from "./extract-answer.js";
import { extractText } from "./extract-text.js";
import type { Reply } from "./reply.js";

const call = z.strictObject({ want: z.string().nullable(), args: z.record(z.string(), z.any()) });

function reply(content: string, rest: Partial<Reply> = {}): Reply {
  return { content, reasoning: "", finishReason: "stop", refusal: null, ...rest };
}

function outcome(read: () => unknown) {
  try {
    return read();
  } catch (error) {
    if (error instanceof RunnerError) return { error: error.code };
    throw error;
  }
}

function extract(content: string, rest: Partial<Reply> = {}, schema: z.ZodType = call) {
  const check = (value: unknown) => schema.safeParse(value).error?.issues[0].message;
  return outcome(() => extractAnswer(reply(content, rest), check));
}

const answer = { want: "tea.brew", args: { cups: 2 } };
const A = JSON.stringify(answer);
const B = '{"want": "tea.pour", "args": {}}';

describe("finds the answer", () => {
  test.each([
    ["a mislabelled fence", `\`\`\`python\n${A}\n\`\`\``],
    ["a stray backtick", `Use \`tea.brew like so: ${A}`],
    ["a brace in the closing prose", `${A}\nI left out {milk} and that }`],
    ["an open brace in prose", `Hmm :-{ well, ${A}`],
    ["a brace that prose quotes", `It starts with "{" and lists use '[': ${A}`],
    ["apostrophes in a placeholder", `For {user's drink}, it's ${A}`],
    ["links, boxes and intervals", `- [x] see [docs](a), cups in [1, 9): ${A} [2]`],
    ["code beside it", `\`\`\`js\nif (a) { brew({ size: big() }); }\n\`\`\`\n${A}`],
    ["part of it repeated", `${A} where args is {"cups": 2}, not {}.`],
    ["a sketch with gaps", `Format: {"want": <name>, "args": {...}}\nAnswer: ${A}`],
    ["a sketch with types", `Format: {"want": string | null, "args": object}\n${A}`],
    ["a sketch with a gap at the end", `Like {"want": "x", ...}:\n${A}`],
    ["a sketch after it", `${A}\nThe format was {"want": "<name>", "args": {...}}.`],
    ["itself abridged after it", `${A}\nSo {"want": "tea.brew", ...} it is.`],
    ["a sample of placeholders", `{"want": "<name>", "args": {"k": "..."}}\n${A}`],
    ["an invalid first attempt", `{"want": 3}\nSorry: ${A}`],
    ["doubled braces", `{${A}}`],
    ["quotes around it", `"${A}"`],
    ["an answer tag", `<answer>${A}</answer>`],
    ["an empty thought", `<think>\n\n</think>\n\n${A}`],
    ["two thoughts", `<think>${B}</think>\n<think>no</think>${A}`],
    ["a thought after it", `${A}\n<think>or ${B}</think>`],
    ["other tags", `<Thinking>${B}</Thinking>[THINK]${B}[/THINK]${A}`],
    ["a prefixed tag", `<seed:think>${B}</seed:think>${A}`],
    ["channels", `<|channel|>analysis<|message|>${B}<|end|><|channel|>final<|message|>${A}`],
    ["a tag that prose mentions", `No <think> tag needed: ${A}`],
    ["a tag quoted in a thought", `<think>{"a": "</think>"} or ${B}</think>${A}`],
    ["an unopened thought with an open string", `Say {"want": "te and so on</think>${A}`],
    ["an unopened thought with an open object", `Say {"want": "x", "args": { hm\n</think>${A}`],
    ["an unopened thought with an open quote", `Say {'want': 'te hm\n</think>${A}`],
    ["comments", '{ // the call\n"want": "tea.brew", /* two */ "args": {"cups": 2}}'],
    ["bare keys", '{want: "tea.brew", args: {cups: 2}}'],
    ["quotes that switch midway", `{"want": "tea.brew", 'args': {'cups': 2}}`],
    ["curly quotes and full-width marks", "{“want”：“tea.brew”，“args”：{“cups”：2}}"],
    ["a key repeated alike", '{"want": "tea.brew", "args": {"cups": 2}, "want": "tea.brew"}'],
  ])("with %s", (_, content) => {
    expect(extract(content)).toEqual(answer);
  });

  test("in the reasoning field, when that is all there is", () => {
    expect(extract("", { reasoning: `\n${A}\n` })).toEqual(answer);
    expect(extract("", { reasoning: `Maybe ${A}, maybe not.` })).toEqual({ error: "no_json" });
    expect(extract("", { reasoning: A, finishReason: "length" })).toEqual({ error: "truncated" });
  });

  test("when only blanks ran on to the cap", () => {
    expect(extract(A + " \n".repeat(500), { finishReason: "length" })).toEqual(answer);
    expect(extract(`${A} or rather`, { finishReason: "length" })).toEqual({ error: "truncated" });
  });

  test("with Python's literals and a raw line break", () => {
    expect(extract("{'want': None, 'args': {'a': True, 'b': 'it\\'s\nok'}}")).toEqual({
      want: null,
      args: { a: true, b: "it's\nok" },
    });
  });

  test("when it is a list or a scalar", () => {
    expect(extract('Tags [1]: ["a", "b"].', {}, z.array(z.string()))).toEqual(["a", "b"]);
    expect(extract('<think>no</think>\n"see [1]"', {}, z.string())).toBe("see [1]");
    expect(extract("```json\nfalse\n```", {}, z.boolean())).toBe(false);
    expect(extract("12", { finishReason: "length" }, z.number())).toEqual({ error: "truncated" });
  });

  test("keeping __proto__ as plain data", () => {
    const value = extract('{"__proto__": {"admin": true}}', {}, z.unknown());
    expect(Object.keys(value)).toEqual(["__proto__"]);
    expect(value.admin).toBeUndefined();
  });
});

test.each([
  ["an unescaped quote", '{"want": "a", "args": {"t": "他说"好"了"}}', "no_json"],
  ["a call inside a damaged one", `{"want": "a "b"", "args": {"then": ${A}}}`, "no_json"],
  ["a quote that closes it early", '{"want": "a", "args": {"t": "x "}}" y"}}', "no_json"],
  ["a brace that closes it early", '{"want": "a", "args": {"x": 1}}, "y": 2}}', "no_json"],
  ["a lost opening brace", `"want": "later", "args": {"then": ${A}}}`, "no_json"],
  ["a lost opening brace, flat", `"want": "later", "args": ${A}}`, "no_json"],
  ["an unescaped path", String.raw`{"want": "a", "args": {"p": "C:\new\dir"}}`, "no_json"],
  ["mismatched quotes", '{"want": "a", "args": {"x": “1", "y": "2”}}', "no_json"],
  ["a number that would change", '{"want": "a", "args": {"id": 9007199254740993}}', "no_json"],
  ["items left out", '{"want": "a", "args": {"x": [1, 2, ...]}}', "no_json"],
  ["an answer only in a thought", `<think>${A}</think>I cannot tell.`, "no_json"],
  ["a citation", "I cannot tell [1].", "no_json"],
  ["a key with two values", '{"want": "a", "args": {}, "want": "b"}', "ambiguous"],
  ["a sample, then a damaged answer", `E.g. ${B}. So: {"want": "a "b"", "args": {}}`, "ambiguous"],
  ["a sample, then an invalid answer", `E.g. ${B}. So: {"want": "tea.brew"}`, "ambiguous"],
  ["a sample, then a gap", `E.g. ${B}. So: {"want": "a", "args": {"p": <path>}}`, "ambiguous"],
  ["a second answer cut off", `${A}\n{"want": "tea.po`, "truncated"],
  ["a missing last brace", A.slice(0, -1), "truncated"],
  ["a cut after a quoted tag", `So {"want": "</think>", "args": {"a": ${A}, "b": 1`, "truncated"],
  ["a thought that never ends", `<think>${A}`, "truncated"],
  ["a wrapped answer", `{"result": ${A}}`, "invalid_answer"],
  ["a list of answers", `Here: [${A}, ${B}]`, "invalid_answer"],
])("returns no value for %s", (_, content, error) => {
  expect(extract(content)).toEqual({ error });
});

test("an invalid answer's error holds the fault and the value", () => {
  expect(() => extractAnswer(reply('So: {"a": 1}'), () => "a must be text")).toThrow(
    expect.objectContaining({
      message: "a must be text",
      data: { fault: "answer", output: { a: 1 } },
    }),
  );
});

describe("any answer", () => {
  const options = { seed: 5, numRuns: 500 };
  const bits = [
    "{",
    "}",
    "[",
    "]",
    '"',
    "'",
    "\\",
    "```",
    "<think>",
    "</think>",
    "“",
    ",",
    "\n",
    B,
  ];
  const awkward = fc.string({ unit: fc.constantFrom(...bits, "字", "a", ":", "//") });
  const answers = fc
    .record({ want: awkward, args: fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue())) })
    .chain((value) => fc.constantFrom(0, 2).map((indent) => JSON.stringify(value, null, indent)));
  const before = fc.constantFrom(
    "",
    "A {slot} [1]: ",
    "```json\n",
    `<think>${B}</think>`,
    `${B}\n</think>\n`,
  );
  const after = fc.constantFrom("", "\n```", " That's {all}.", "。");

  test("comes back unchanged, whatever surrounds it", () => {
    const property = fc.property(before, answers, after, (start, json, end) => {
      expect(extract(start + json + end)).toEqual(JSON.parse(json));
    });
    fc.assert(property, options);
  });

  test("is never returned in part, even when the cut is not reported", () => {
    const property = fc.property(before, answers, fc.nat(), (start, json, n) => {
      const cut = json.slice(0, 1 + (n % (json.length - 1)));
      expect(extract(start + cut)).toEqual({ error: "truncated" });
    });
    fc.assert(property, options);
  });

  test("is ambiguous beside a different one", () => {
    const property = fc.property(answers, (json) => {
      // This one reads as a placeholder, so the value is a sample of the format.
      fc.pre(JSON.parse(json).want !== "<think>");
      expect(extract(`${json} or ${A}`)).toEqual({ error: "ambiguous" });
    });
    fc.assert(property, options);
  });
});

// Quadratic work on any of these would take minutes, far past the test's time limit.
test.each([
  "{",
  "[",
  '{"a":',
  "{“",
  "a<think>",
  "</think>",
  "{/*",
  '["a",',
  "{} ",
  "[1 ",
  " ",
  "{a",
  'x{"a":"</think>',
  "x{“</think>",
])(
  "gets through a million characters of %j",
  (unit) => {
    const hostile = reply(`x ${unit.repeat(1e6 / unit.length)}`);
    expect(() => extractAnswer(hostile, () => "invalid")).toThrow(RunnerError);
  },
  30_000,
);

test.each([
  ["<think>hm</think>\n\nHello", {}, "Hello"],
  ["hm\n</think>\nHello", {}, "Hello"],
  ["Close it with </think> and go on.", {}, "Close it with </think> and go on."],
  ["Like so:\n<think>a</think>\nDone", {}, "Like so:\n<think>a</think>\nDone"],
  ["[THINK]hm[/THINK]Hello", {}, "Hello"],
  ["<Thinking>hm</Thinking>\nHello", {}, "Hello"],
  ["◁think▷hm◁/think▷Hello", {}, "Hello"],
  ["<|channel|>analysis<|message|>hm<|end|><|channel|>final<|message|>Hello", {}, "Hello"],
  ["<reasoning>Asked for.</reasoning> Hello", {}, "<reasoning>Asked for.</reasoning> Hello"],
  ["[THINK]hm", {}, { error: "truncated" }],
  ["<think>hm", {}, { error: "truncated" }],
  ["Hel", { finishReason: "length" }, { error: "truncated" }],
  ["", { refusal: "No." }, { error: "refusal" }],
  [" ", { reasoning: "hm" }, { error: "invalid_answer" }],
])("reads the text of %j", (content, rest, expected) => {
  expect(outcome(() => extractText(reply(content, rest)))).toEqual(expected);
});

const recorded = new URL("../../../../../shared/replies.jsonl", import.meta.url);

test.runIf(existsSync(recorded))("gets every reply of the shared set right", () => {
  for (const line of readFileSync(recorded, "utf8").trim().split("\n")) {
    const row = JSON.parse(line);
    const rest = {
      finishReason: row.finish_reason,
      reasoning: row.reasoning_content ?? "",
      refusal: row.refusal ?? null,
    };
    expect(extract(row.content ?? "", rest), row.id).toEqual(row.expect);
  }
});
