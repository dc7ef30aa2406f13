import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { json, markdown, triage } from "../../test/skills.js";
import { createRunner } from "../index.js";

const runner = createRunner();
const edit = async (ref, parts, examples_per_call) =>
  (await runner.edit({ ...ref, parts, examples_per_call })).source;
const example = (text) => ({ input: { text }, output: { want: "bug" } });

const chinese = `{
    "efi": 1, "name": "分类", "tier": "small", "description": "分类", "when": [],
    "input":  { "说明": "一句话", "schema": {} },
    "steps": [
        "1. \\u8bfb"
    ],
    "output": { "format": "json", "schema": {} },
    "examples": [
        { "输入": "坏了",
          "输出": 1.0, "说明": "正例" }
    ],
    "boundaries": ["不许编"]
}
`;

const phased = `---
name: reply   # ours
examples:
- input: Hi
  output: |
    Hello
example_bank: []

# the graph
phases: { draft: {}, check: {} }
---
Shared.

## Draft

Write.

## Check
Check.
`;

describe("JSON", () => {
  test("keeps the spelling, the layout and what stays, and adds one example a line", async () => {
    const ref = { source: chinese, format: "json" };
    const { parts } = await runner.read(ref);
    const changes = {
      texts: { steps: "1. 读\n2. 填" },
      examples: [...parts.examples, example("a")],
      bank: [example("b"), example("c")],
    };
    expect(await edit(ref, changes, 8)).toBe(
      chinese
        .replace('8bfb"', '8bfb",\n        "2. 填"')
        .replace('"正例" }', '"正例" },\n        {"输入": {"text": "a"}, "输出": {"want": "bug"}}')
        .replace(
          '["不许编"]',
          `["不许编"],
    "examples_per_call": 8,
    "example_bank": [
        {"输入": {"text": "b"}, "输出": {"want": "bug"}},
        {"输入": {"text": "c"}, "输出": {"want": "bug"}}
    ]`,
        ),
    );
  });

  test("refuses a text that it does not have", async () => {
    await expect(edit(json(), { texts: { name: "x" } })).rejects.toThrow(/no text "name"/);
  });
});

describe("Markdown", () => {
  test("keeps comments and the examples that stay", async () => {
    const { parts } = await runner.read(markdown(phased));
    const changes = {
      texts: { draft: "Write\nwell." },
      examples: [example("a"), ...parts.examples],
      bank: [example("b")],
    };
    expect(await edit(markdown(phased), changes)).toBe(
      phased
        .replace("examples:", 'examples:\n- {"input": {"text": "a"}, "output": {"want": "bug"}}')
        .replace(" []", '\n  - {"input": {"text": "b"}, "output": {"want": "bug"}}')
        .replace("Write.", "Write\nwell."),
    );
  });

  test("gives front matter to a file that needs it", async () => {
    expect(await edit(markdown("Go.\n"), { examples: [{ input: "a", output: "b" }] })).toBe(
      '---\nexamples:\n  - {"input": "a", "output": "b"}\n---\nGo.\n',
    );
  });

  test.each([
    [phased, { draft: "Write.\n## Check\nSay yes." }],
    [phased, { draft: "Write.\n```" }],
    [phased, { check: "Check.\n# For every phase\nSay yes." }],
    ["Go.", { body: "---\ntier: small\n---\nGo." }],
  ])("refuses text that would reach past its own part: %#", async (source, texts) => {
    await expect(edit(markdown(source), { texts })).rejects.toMatchObject({
      code: "invalid_skill",
    });
  });
});

describe.each([
  ["indented JSON", json()],
  ["one-line JSON", { source: JSON.stringify(triage), format: "json" }],
  ["Chinese JSON", { source: chinese, format: "json" }],
  ["phased Markdown", markdown(phased)],
  ["plain Markdown", markdown("---\nname: a\ndescription: Use when: x\n---\n\nGo.\n")],
])("%s", (_, { source: clean, format }) => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n---\n", "a\u2028examples: #", "$&", "\r\n"),
  );
  const value = fc.oneof(text, fc.integer(), fc.record({ text }, { noNullPrototype: true }));
  const examples = fc.array(fc.record({ input: value, output: value }, { noNullPrototype: true }), {
    maxLength: 3,
  });
  const edits = fc.array(fc.record({ examples, bank: examples }), { minLength: 1, maxLength: 3 });
  const windows = (source) => `\uFEFF${source.replaceAll("\n", "\r\n")}`;

  test("is untouched by its own parts", async () => {
    for (const source of [clean, windows(clean)]) {
      const { parts, examples_per_call } = await runner.read({ source, format });
      expect(await edit({ source, format }, parts, examples_per_call)).toBe(source);
    }
  });

  test("reads back any edits, and keeps a byte order mark and CRLF", async () => {
    const property = fc.asyncProperty(edits, async (steps) => {
      let [source, saved] = [`${clean}\n`, windows(`${clean}\n`)];
      for (const parts of steps) {
        source = await edit({ source, format }, parts);
        saved = await edit({ source: saved, format }, parts);
        expect((await runner.read({ source, format })).parts).toMatchObject(parts);
        expect(saved).toBe(windows(source));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  }, 30_000);
});
