import { expect, test } from "vitest";
import { parseCases } from "./parse-cases.js";
import { skillFromCases } from "./skill-from-cases.js";

function build(rows) {
  const cases = parseCases(rows.map(([text, expected]) => ({ input: { text }, expected })));
  const made = skillFromCases({ name: "route", prompt: "Route it.\r\n\r\nBe exact.", cases });
  return { ...made, skill: JSON.parse(made.source) };
}

test("labels become an enum with one spelling each, and free text stays free", () => {
  const labels = ["billing", "Billing ", "billing", "A-", "A", "A"];
  const { skill, cases } = build(labels.map((queue, n) => [`t${n}`, { queue, name: `n${n}` }]));
  expect(skill.steps).toEqual(["Route it.", "Be exact."]);
  expect(skill.output.schema.properties).toEqual({
    queue: { type: "string", enum: ["A", "A-", "billing"] },
    name: { type: "string" },
  });
  expect(cases[1].expected.queue).toBe("billing");
});

test("a small file with one row for each label still gives labels", () => {
  expect(
    build([
      ["a", "billing"],
      ["b", "tech"],
    ]).labels,
  ).toEqual({ answer: ["billing", "tech"] });
});

test("conflicting, repeated and unlabelled rows are reported and left out", () => {
  const made = build([
    ["Refund", "billing"],
    ["refund ", "tech"],
    ["b", "tech"],
    ["b", "Tech"],
    ["c"],
  ]);
  expect(made).toMatchObject({ duplicates: 1, unlabelled: 1, cases: [{ input: { text: "b" } }] });
  expect(made.conflicts).toEqual([
    {
      input: { text: "Refund" },
      answers: [
        { expected: { answer: "billing" }, count: 1 },
        { expected: { answer: "tech" }, count: 1 },
      ],
    },
  ]);
});
