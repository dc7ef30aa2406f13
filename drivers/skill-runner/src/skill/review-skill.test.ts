import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { closed, json, markdown, scratchFolder, triage } from "../../test/skills.js";
import { createRunner } from "../index.js";
import { jsonSkillFormat } from "./json/format.js";

const runner = createRunner();

/** Each problem beside the text of the line that it points to. */
async function problems(ref) {
  const found = await runner.read(ref).catch((error) => error.data);
  const lines = ref.source.split("\n");
  return found.problems.map(
    ({ severity, message, line }) => `${severity}: ${message} @ ${lines[line - 1]?.trim()}`,
  );
}

test("a skill that follows its tier has no problems, and neither have the samples", async () => {
  expect(await problems(json())).toEqual([]);
  expect((await runner.list()).skills.map(({ name, problems }) => [name, problems])).toEqual([
    ["request-parser-main", []],
    ["request-parser-small", []],
  ]);
});

const stringArgs = { schema: closed({ args: closed({ city: { type: ["string", "null"] } }) }) };

test.each([
  [{ efi: 2, novel: 1 }, /^error: efi: .*needs a later release @ "efi": 2/],
  [{ tier: "tiny" }, /^error: tier: .*"main"\|"small" @ "tier"/],
  [{ when: undefined }, /^error: when: is missing/],
  [{ exmaples: [] }, /^error: exmaples: no such field.* @ "exmaples"/],
  [{ name: "../up" }, /^error: name: give a name with no slash/],
  [{ examples: [{ input: 1, 输入: 1, output: 1 }] }, /^error: examples.0: give one "input"/],
  [
    { input: { schema: { properties: { a: "string" } } } },
    /^error: input.schema.properties.a: not a valid JSON Schema.* @ "a"/,
  ],
  [{ input: { schema: { $ref: "#/nowhere" } } }, /^error: input.schema: .*resolve reference/],
  [
    { example_bank: [{ input: "x", output: { want: "pizza" } }] },
    /^error: example_bank.0: its output does not fit/,
  ],
  [{ output: { ...triage.output, literal: ["arg"] } }, /^error: .*no field "arg" @ "arg"/],
  [{ input: { schema: { requird: [] } } }, /^advice: .*unknown keyword: "requird"/],
  [{ input: { schema: { format: "phone" } } }, /^advice: .*unknown format: "phone"/],
  [{ steps: ["Work it out."] }, /^advice: .*numbered steps.* @ "steps"/],
  [
    { output: { schema: closed({ want: {}, args: { type: "object" } }, []) } },
    /^advice: .*closed schema.*"args"/,
  ],
  [{ examples: [] }, /^advice: .*two or three examples/],
  [{ examples: [triage.examples[0], triage.examples[0]] }, /^advice: .*wants a counter-example/],
  [{ tier: "main", steps: [..."abcdefg"] }, /^advice: .*about three broad steps, not 7/],
  [
    {
      tier: "main",
      output: { ...stringArgs, literal: ["args"] },
      examples: [{ input: "NYC", output: { args: { city: "New York" } } }],
    },
    /^advice: examples.0: "args.city" is not in its input/,
  ],
])("JSON with %j", async (changes, problem) => {
  expect(await problems(json(changes))).toEqual([expect.stringMatching(problem)]);
});

test.each([
  ["---\nname: a\nGo.", /^error: .*closing line/],
  ["---\rname: a\r---\rGo.", /^error: .*lone CR/],
  ["---\nname: a\n---\n", /^error: the body: is empty/],
  ["---\nname: a\nname: b\n---\nGo.", /^error: .*not valid YAML.* @ name: b/],
  ["---\nname: a\n\ntier: huge\n---\nGo.", /^error: tier: .* @ tier: huge/],
  [
    "---\noutput:\n  type: objet\n---\nGo.",
    /^error: output.type: not a valid JSON Schema.* @ type: objet/,
  ],
  [
    '---\nexample_bank:\n  - {"input": 1, "output": 1}\n  - {"input": 2}\n---\nGo.',
    /^error: example_bank.1: .* @ - \{"input": 2\}/,
  ],
  ["---\noutput: json\n---\nGo.", /^error: output: write "text", or a JSON Schema/],
  ["---\nTier: small\n---\nGo.", /^advice: Tier: is ignored; write "tier".* @ Tier/],
  ["---\nlicense: MIT\nouput: text\n---\nGo.", /^advice: ouput: .*"output"/],
  ["---\nmodel: x\ninput_schema: {}\n---\nGo.", /^advice: input_schema: .*"input"/],
  ["---\ntitle: x\nexmaple-bank: []\n---\nGo.", /^advice: exmaple-bank: .*"example_bank"/],
  ["---\n输出: text\n---\nGo.", /^advice: 输出: .*"output"/],
  [
    "---\nphases:\n  a:\n    output: { properties: { ok: {} } }\n    next:\n      - { if: { okay: false }, to: a }\n---\n## a\nGo.",
    /^error: phases.a.next.0: .*no field "okay" @ - \{ if/,
  ],
  ["---\nallowed-tools: Bash\n---\nGo.", /^advice: allowed-tools: tools are not run/],
  [
    "Go.\nRun scripts/fill.py, see [forms](FORMS.md) and [this](https://example.com/a.md).",
    /^advice: relies on FORMS.md, scripts\/fill.py;.* @ Run/,
  ],
])("Markdown %j", async (source, problem) => {
  expect(await problems(markdown(source))).toEqual([expect.stringMatching(problem)]);
});

test("a sibling file that the body only names is noticed", async () => {
  const { dir } = scratchFolder({
    "a/SKILL.md": "Follow style.txt.",
    "a/style.txt": "",
    "a/eval.jsonl": "",
  });
  const { problems } = await createRunner({ skill_dirs: [dir] }).read({ skill: "a" });
  expect(problems).toMatchObject([{ message: expect.stringMatching(/^relies on style.txt;/) }]);
});

test("a draft-07 schema is read as one", async () => {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    items: [{ type: "string" }],
  };
  expect(await problems(json({ input: { schema } }))).toEqual([]);
});

test("a damaged file is read or refused, and never crashes the reader", async () => {
  const front =
    "---\nname: a\noutput: &o { type: object }\ninput: *o\nphases:\n  a: { next: end }\nexamples:\n  - {input: 1, output: 2}\n---\n## a\nGo.";
  const damage = [
    fc.constantFrom(json(), markdown(front)),
    fc.nat(),
    fc.nat(20),
    fc.string({ maxLength: 3 }),
  ];
  const property = fc.asyncProperty(...damage, async ({ source, format }, place, cut, added) => {
    const at = place % source.length;
    const damaged = source.slice(0, at) + added + source.slice(at + cut);
    await runner
      .read({ source: damaged, format })
      .catch(({ code }) => expect(code).toBe("invalid_skill"));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
}, 30_000);

test("skill.schema.json is the format that the runner reads", () => {
  const published = readFileSync(new URL("../../skill.schema.json", import.meta.url), "utf8");
  expect(JSON.parse(published)).toEqual(
    z.toJSONSchema(jsonSkillFormat, { target: "draft-7", io: "input" }),
  );
});
