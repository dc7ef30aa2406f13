import { expect, test, vi } from "vitest";
import { scratchProject } from "./project.js";

vi.setConfig({ testTimeout: 120_000 });

const file = "reyn/project/parity/skill.md";
const skill = (body) => `---\nname: parity\ndescription: Odd or even.\n---\n${body}\n`;
const parity = (n) => (n % 2 ? "odd" : "even");
const numbers = Array.from({ length: 16 }, (_, n) => n);
const cases = numbers.map((n) =>
  JSON.stringify({ id: `secret-${n}`, input: `${n}`, expected: parity(n) }),
);

function parityProject(body, files) {
  return scratchProject({
    answer: ({ messages }) =>
      messages[0].content.includes("Guess") ? "even" : parity(Number(messages.at(-1).content)),
    files: { [file]: skill(body), "reyn/project/parity/eval.jsonl": cases.join("\n"), ...files },
  });
}

test("eval run, report and compare follow a skill that gets worse", async () => {
  const { reyn, write, requests } = await parityProject("Think.");
  const first = await reyn("eval", "run", "parity", "--threshold", "100%", "--json");
  expect(first.json).toMatchObject({ cases: 16, passed: 16, errors: 0, seen: 0, pass_rate: 1 });
  expect(first.code).toBe(0);
  expect(JSON.stringify(requests)).not.toContain("secret-");

  write(file, skill("Guess."));
  const second = await reyn("eval", "run", "parity", "--threshold", "0.9");
  expect(second.code).toBe(1);
  expect(second.stdout).toContain("8 of 16 passed");
  expect(second.stdout).toContain("8×  odd → even");

  const report = await reyn("eval", "report", "parity", "--json");
  expect(report.json.history.map(({ pass_rate }) => pass_rate)).toEqual([0.5, 1]);

  const comparison = await reyn("eval", "compare", "parity");
  expect(comparison.code).toBe(1);
  expect(comparison.stdout).toMatch(/Broken: 8\n {2}secret-1 .*Regression/s);

  const { skill_version_hash } = first.json;
  const back = await reyn(
    "eval",
    "compare",
    "parity",
    "--to",
    skill_version_hash.slice(0, 8),
    "--json",
  );
  expect(back).toMatchObject({ code: 0, json: { verdict: "improvement" } });
  const unknown = await reyn("eval", "compare", "parity", "--to", "v9", "--json");
  expect(unknown.json.error.code).toBe("version_not_found");
});

test("a failed must_pass case exits with 1, and a scorer module can pass it", async () => {
  const { reyn } = await parityProject("Guess.", {
    "mine.csv": "Number;Answer;must_pass\n1;odd;yes\n2;even;",
    "lenient.mjs": "export default ({ output }) => ['odd', 'even'].includes(output);",
  });
  const run = [
    "eval",
    "run",
    "parity",
    "--dataset",
    "mine.csv",
    "--input",
    "number",
    "--expected",
    "answer",
  ];
  expect(await reyn(...run)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("must_pass"),
  });
  expect(await reyn(...run, "--scorer", "lenient.mjs")).toMatchObject({ code: 0 });
});

test("says when cases expect what the schema rules out", async () => {
  const { reyn } = await scratchProject({
    answer: () => ({ kind: "a" }),
    files: {
      "p.txt": "Sort it.",
      "first.csv": "text,kind\none,a\ntwo,b",
      "later.jsonl": '{"input": "three", "expected": {"kind": "c", "size": 1}}',
    },
  });
  await reyn(
    ..."skill new sort --prompt p.txt --dataset first.csv --input text --expected kind".split(" "),
  );
  const { stdout } = await reyn("eval", "run", "sort", "--dataset", "later.jsonl");
  expect(stdout).toContain("not in the skill's output schema: kind=c, size");
});

test("a threshold that is no rate is wrong usage", async () => {
  const { reyn } = await parityProject("Think.");
  expect((await reyn("eval", "run", "parity", "--threshold", "90")).code).toBe(2);
});
