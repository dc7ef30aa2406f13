import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openJsonlLog } from "../standalone/jsonl-log.js";
import { markdownEditor } from "../standalone/markdown-editor.js";
import { compare } from "./compare.js";
import { evaluate } from "./evaluate.js";
import { readEvaluations } from "./record.js";

const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({ id: `c${n}`, input: `${n}`, expected: "yes" }));
const wrongOn = (isWrong) => async (_, input) => ({
  output: isWrong(Number(input)) ? "no" : "yes",
});

function scratch() {
  const dir = mkdtempSync(join(tmpdir(), "eval-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const file = join(dir, "SKILL.md");
  const events = openJsonlLog(join(dir, "events.jsonl"));
  async function evaluated({ body = "Answer.\n", examples = [], ...options }) {
    writeFileSync(file, await markdownEditor.edit("", { texts: { body }, examples, bank: [] }));
    return evaluate({ name: "s", file, events, cases: numbered(40), ...options });
  }
  return {
    events,
    evaluated,
    compared: (after) => compare({ events, skill: "s", current: after.skill_version_hash }),
  };
}

describe("evaluate", () => {
  test("leaves errors out of the rate, and finds the common mistakes", async () => {
    const run = async (source, input) => {
      if (input === "0") throw new Error("socket closed");
      return wrongOn((n) => n < 4)(source, input);
    };
    const cases = numbered(10).map((item, n) => ({
      ...item,
      must_pass: n < 2,
      tags: n < 5 ? ["low"] : [],
    }));
    expect(await scratch().evaluated({ run, cases })).toMatchObject({
      cases: 10,
      passed: 6,
      failed: 3,
      errors: 1,
      pass_rate: 6 / 9,
      must_pass_failed: ["c0", "c1"],
      tags: [{ name: "low", passed: 1, cases: 4 }],
      confusions: [{ expected: "yes", actual: "no", count: 3 }],
      usage: { calls: 10 },
    });
  });

  test("counts copied cases apart, and fails a corrected one whatever the model says", async () => {
    const run = vi.fn(wrongOn(() => false));
    const examples = [
      { input: "0", output: "yes" },
      { input: "1", output: "no" },
    ];
    const evaluation = await scratch().evaluated({ run, examples, cases: numbered(3) });
    expect(evaluation).toMatchObject({ seen: 1, failed: 1, passed: 1, pass_rate: 0.5 });
    expect(evaluation.results.map(({ status }) => status)).toEqual(["seen", "fail", "pass"]);
    expect(run).toHaveBeenCalledOnce();
  });

  test("still runs a must_pass case that is among the examples", async () => {
    const cases = [{ id: "m", input: "0", expected: "yes", must_pass: true }];
    const options = { run: wrongOn(() => true), examples: [{ input: "0", output: "yes" }], cases };
    expect((await scratch().evaluated(options)).must_pass_failed).toEqual(["m"]);
  });

  test("keeps several calls in flight, and no more than asked", async () => {
    let [flying, most] = [0, 0];
    const run = async () => {
      most = Math.max(most, ++flying);
      await new Promise(setImmediate);
      flying--;
      return { output: "yes" };
    };
    await scratch().evaluated({ run, concurrency: 3 });
    expect(most).toBe(3);
  });

  test("gives up early on a dead endpoint, and logs no score", async () => {
    const { evaluated, events } = scratch();
    const run = vi.fn(() => Promise.reject(new Error("refused")));
    await expect(evaluated({ run, cases: numbered(500) })).rejects.toThrow(
      /could not be scored.*refused/,
    );
    expect(run.mock.calls.length).toBeLessThan(20);
    expect(await readEvaluations({ events, skill: "s" })).toEqual([]);
  });

  test.each([
    [[], "no_cases"],
    [[{ input: "a" }], "invalid_cases"],
    [[...numbered(20), { input: "a", criteria: ["is kind"] }], "no_judge"],
  ])("refuses before any call (%#)", async (cases, code) => {
    const run = vi.fn();
    await expect(scratch().evaluated({ run, cases })).rejects.toMatchObject({ code });
    expect(run).not.toHaveBeenCalled();
  });

  test("refuses a record from a later release", async () => {
    const { events } = scratch();
    await events.append({
      driver: "skill-improver",
      kind: "eval_completed",
      subject: "s",
      data: { format: 2 },
    });
    await expect(readEvaluations({ events, skill: "s" })).rejects.toThrow(/later release/);
  });
});

describe("compare", () => {
  async function twoVersions(before, after) {
    const { evaluated, compared } = scratch();
    await evaluated({ body: "One.\n", ...before });
    return compared(await evaluated({ body: "Two.\n", ...after }));
  }
  const perfect = { run: wrongOn(() => false) };
  const tenWrong = { run: wrongOn((n) => n < 10) };

  test("tells a regression and an improvement from noise", async () => {
    const worse = await twoVersions(perfect, tenWrong);
    expect(worse).toMatchObject({
      verdict: "regression",
      paired: { cases: 40, before: 1, after: 0.75 },
    });
    expect(worse.paired.broken[0]).toEqual({
      id: "c0",
      input: '"0"',
      reason: 'expected "yes", got "no"',
    });
    expect((await twoVersions(tenWrong, perfect)).verdict).toBe("improvement");
    expect((await twoVersions({ run: wrongOn((n) => n > 33) }, tenWrong)).verdict).toBe(
      "no_clear_change",
    );
  });

  test("one broken must_pass case is a regression", async () => {
    const cases = numbered(5).map((item) => ({ ...item, must_pass: true }));
    const comparison = await twoVersions(
      { ...perfect, cases },
      { run: wrongOn((n) => n === 0), cases },
    );
    expect(comparison.verdict).toBe("regression");
  });

  test("pairs no case that was copied, relabelled or repeated", async () => {
    const examples = [
      { input: "0", output: "yes" },
      { input: "1", output: "no" },
    ];
    const cases = [
      ...numbered(39),
      { input: "39", expected: "no" },
      { input: "20", expected: "yes" },
    ];
    expect((await twoVersions({ ...perfect, examples }, { ...perfect, cases })).paired.cases).toBe(
      37,
    );
  });

  test("does not blame a version for a change of model", async () => {
    const { evaluated, compared } = scratch();
    await evaluated({ body: "One.\n", ...tenWrong, fingerprint: "small" });
    await evaluated({ body: "One.\n", ...perfect, fingerprint: "main" });
    const after = await evaluated({ body: "Two.\n", ...tenWrong, fingerprint: "small" });
    expect((await compared(after)).verdict).toBe("no_clear_change");
  });

  test.each([
    ["answer", "regression"],
    ["endpoint", "no_clear_change"],
  ])("live runs that fail on the %s give %s", async (fault, verdict) => {
    const { events, compared } = scratch();
    for (let n = 0; n < 40; n++) {
      const error = n >= 30 ? { code: "x", message: "", fault } : undefined;
      const data = { run_id: `r${n}`, skill_version_hash: n < 20 ? "old" : "new", error };
      const kind = error ? "run_skill_failed" : "run_skill_completed";
      await events.append({ driver: "skill-runner", kind, subject: "s", data });
    }
    expect(await compared({ skill_version_hash: "new" })).toMatchObject({ verdict, before: "old" });
  });
});
