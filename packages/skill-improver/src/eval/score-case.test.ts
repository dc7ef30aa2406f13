import { describe, expect, test, vi } from "vitest";
import { ImproverError } from "../improver-error.js";
import { scoreCase } from "./score-case.js";

const answers = (output) => vi.fn(async () => ({ output }));
const throws = (fault) => async () => {
  throw Object.assign(new Error("no luck"), { data: { fault, usage: { calls: 3 } } });
};
const score = (fields, output, options) =>
  scoreCase({
    source: "",
    case: { id: "c", input: "in", ...fields },
    run: answers(output),
    ...options,
  });

test.each([
  [{ a: 1 }, { a: 1, extra: 2 }, "pass", 1],
  [{ a: { b: null }, c: null }, { a: {} }, "pass", 1],
  [{ a: "x" }, { a: "X" }, "fail", 0],
  [{ a: null }, { a: 1 }, "fail", 0],
  [{ a: {} }, {}, "fail", 0],
  [{ a: [1, 2] }, { a: [2, 1] }, "fail", 0],
  [{ want: "w", args: { a: 1, b: 2 } }, { want: "w", args: { a: 1, c: 3 } }, "fail", 0.5],
  [{ a: 1, b: 2 }, '{"b": 2, "a": 1}', "pass", 1],
  ["Paris", " paris\n", "pass", 1],
  ["Paris", "Paris, France", "fail", 0],
  [false, "False", "pass", 1],
  [{ city: "Paris" }, "paris", "pass", 1],
  ["undefined", undefined, "fail", 0],
])("expecting %j, %j is a %s", async (expected, output, status, credit) => {
  expect(await score({ expected }, output)).toMatchObject({ status, score: credit });
});

test("the exact scorer refuses extra fields", async () => {
  const result = await score({ expected: { a: 1 } }, { a: 1, b: 2 }, { scorer: "exact" });
  expect(result).toMatchObject({ status: "fail", reason: "b: expected null, got 2" });
});

test.each([{}, { expected: {} }, { criteria: [] }])(
  "%j checks nothing, so is no pass",
  async (fields) => {
    expect(await score(fields, {})).toMatchObject({ status: "error", score: 0 });
  },
);

test("a bad answer fails, an outage does not, and both are paid for", async () => {
  const withRun = (run) => score({ expected: "a" }, "", { run });
  expect(await withRun(throws("answer"))).toMatchObject({ status: "fail", usage: { calls: 3 } });
  expect(await withRun(throws("endpoint"))).toMatchObject({ status: "error", usage: { calls: 3 } });
  await expect(withRun(throws("request"))).rejects.toThrow("no luck");
  await expect(
    withRun(() => Promise.reject(new ImproverError("budget_spent", "spent"))),
  ).rejects.toThrow("spent");
});

describe("criteria", () => {
  const criteria = ["is polite"];
  const verdicts = (...passes) =>
    JSON.stringify({ verdicts: passes.map((pass) => ({ pass, reason: "why" })) });

  test("the skill's and the case's are judged in one call, which never sees the id", async () => {
    const ask = answers(`Here:\n\`\`\`json\n${verdicts(true, false)}\n\`\`\``);
    const result = await score({ criteria }, "out", { ask, criteria: ["is short"] });
    expect(result).toMatchObject({
      status: "fail",
      score: 0.5,
      reason: "not met: is polite (why)",
      usage: { calls: 2 },
    });
    expect(JSON.parse(ask.mock.calls[0][1])).toEqual({
      input: "in",
      output: "out",
      criteria: ["is short", "is polite"],
    });
  });

  test("pass only together with the expected answer", async () => {
    const ask = answers(verdicts(true));
    expect((await score({ criteria, expected: "a" }, "a", { ask })).status).toBe("pass");
    expect((await score({ criteria, expected: "a" }, "b", { ask })).status).toBe("fail");
  });

  test.each([
    answers("Looks good!"),
    answers(verdicts()),
    answers(verdicts("true")),
    answers(`${verdicts(true)} or ${verdicts(false)}`),
    throws("answer"),
    throws("endpoint"),
  ])("a failed judge is an error (%#)", async (ask) => {
    expect(await score({ criteria }, "out", { ask })).toMatchObject({ status: "error", score: 0 });
  });

  test("need a judge", async () => {
    await expect(score({ criteria }, "out")).rejects.toMatchObject({ code: "no_judge" });
  });
});

test("a custom scorer decides", async () => {
  const scored = (scorer) => score({ expected: 10 }, 11, { scorer });
  expect((await scored(({ output, expected }) => output - expected < 2)).status).toBe("pass");
  expect(await scored(() => 0.7)).toMatchObject({ status: "fail", score: 0.7 });
  expect(await scored(async () => ({ pass: false, reason: "far" }))).toMatchObject({
    reason: "far",
  });
  expect((await scored(({ output }) => output.a.b)).status).toBe("error");
  await expect(scored(() => "yes")).rejects.toMatchObject({ code: "invalid_scorer" });
});
