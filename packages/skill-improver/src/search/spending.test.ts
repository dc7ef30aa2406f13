import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scenario } from "../../test/search-scenario.js";
import { chance, effect, makeCases, modelThat, sourceOf } from "../../test/simulated-skill.js";

const model = modelThat(effect(0.45, 0.02));

/** Presses Ctrl-C as the given call starts. */
function interruptedAt(call, more = {}) {
  const controller = new AbortController();
  let made = 0;
  const run = async (source, input, { signal }) => {
    if (++made === call) controller.abort();
    signal.throwIfAborted();
    return model(source, input);
  };
  return { ...scenario({ run, ...more }), signal: controller.signal };
}

describe("the budget", () => {
  it("is never exceeded by runs, retries, judges and proposals together", {
    timeout: 60_000,
  }, async () => {
    const cases = makeCases(120).map((item, at) =>
      at % 3 ? item : { ...item, criteria: ["polite"] },
    );
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 0, max: 400 }), fc.nat(), async (calls, seed) => {
        let made = 0;
        const spend = (maxCalls) => {
          const usage = { calls: Math.min(maxCalls, chance(seed, made) < 0.1 ? 3 : 1) };
          made += usage.calls;
          return usage;
        };
        const run = async (source, input, { maxCalls }) => ({
          usage: spend(maxCalls),
          ...(await model(source, input)),
        });
        const ask = async (_, __, { maxCalls }) => ({
          output: {
            verdicts: [{ pass: true }],
            candidates: [{ edits: [{ op: "add", text: `Rule ${made}.` }] }],
          },
          usage: spend(maxCalls),
        });
        const finding = await scenario({ cases, run, ask }).find({ budget: { calls } });
        expect(made).toBeLessThanOrEqual(calls);
        expect(finding.model_calls).toBe(made);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it("when too small for the gate is left unspent, and the one it asks for is enough", async () => {
    const { find } = scenario();
    const finding = await find({ budget: { calls: 30 } });
    expect(finding).toMatchObject({ verdict: "inconclusive", model_calls: 0 });
    expect((await find({ budget: { calls: finding.budget_needed } })).verdict).toBe("passed");
  });

  it("in tokens ends the run as inconclusive", async () => {
    const run = async (...args) => ({ ...(await model(...args)), usage: { input_tokens: 500 } });
    const finding = await scenario({ run }).find({ budget: { tokens: 15_000 } });
    expect(finding).toMatchObject({ verdict: "inconclusive", budget_needed: expect.any(Number) });
    expect(finding.usage.input_tokens).toBeLessThanOrEqual(15_000);
  });
});

describe("an interrupted run", () => {
  it.each([
    [5, false],
    [44, true],
    [120, true],
  ])("at call %i is inconclusive, with the best so far", async (call, hasCandidate) => {
    const { find, signal, calls } = interruptedAt(call);
    const finding = await find({ signal });
    expect(finding).toMatchObject({
      verdict: "inconclusive",
      reason: expect.stringMatching(/^Interrupted/),
    });
    expect(finding.candidate !== undefined).toBe(hasCandidate);
    expect(calls.length).toBeLessThan(call + 4);
  });

  it.each([30, 100])("at call %i resumes to the same result, on the same try", async (call) => {
    const whole = await scenario().find();
    const { find, signal, dir } = interruptedAt(call, { fingerprint: "model" });
    const first = await find({ signal });
    appendFileSync(join(dir, "answers.v1.jsonl"), '\n["torn by a ki');
    const second = await find();

    expect(second).toMatchObject({
      verdict: "passed",
      holdout: whole.holdout,
      candidate: whole.candidate,
    });
    expect(first.model_calls + second.model_calls).toBeLessThanOrEqual(whole.model_calls + 4);
    expect((await find()).model_calls).toBe(0);
    expect(JSON.parse(readFileSync(join(dir, "cases.gate.json"))).tries).toBe(1);
  });
});

describe("the cache", () => {
  it("is not shared between models, and not kept without a fingerprint", async () => {
    const { find, dir } = scenario({ fingerprint: "one" });
    const { model_calls } = await find();
    for (const fingerprint of ["two", undefined, undefined]) {
      expect((await scenario({ fingerprint }).find({ stateDir: dir })).model_calls).toBe(
        model_calls,
      );
    }
  });

  it("keeps a bad answer, but not an endpoint's failure", async () => {
    const run = async (source, input) => {
      const fault = ["answer", "endpoint"][Math.floor(chance("fault", input) * 15)];
      if (fault) throw Object.assign(new Error(fault), { data: { fault } });
      return model(source, input);
    };
    const { find, calls } = scenario({ run, fingerprint: "model" });
    const first = await find();
    calls.length = 0;
    expect((await find()).holdout).toEqual(first.holdout);
    expect(new Set(calls.map(({ input }) => Math.floor(chance("fault", input) * 15)))).toEqual(
      new Set([1]),
    );
  });
});

describe("the count of tries", () => {
  it("allows five on a holdout, and renews when the holdout doubles", async () => {
    const { find, dir, calls } = scenario({ cases: makeCases(150) });
    const casesPath = join(dir, "shared", "eval.jsonl");
    for (let night = 0; night < 5; night++)
      expect((await find({ casesPath })).verdict).toBe("passed");
    expect(existsSync(join(dir, "shared", "eval.gate.json"))).toBe(true);

    calls.length = 0;
    const sixth = await find({ casesPath, cases: makeCases(200) });
    expect(sixth).toMatchObject({
      verdict: "inconclusive",
      candidate: {},
      holdout: { after: null },
    });
    expect(calls.filter(({ phase }) => phase === "gate")).toEqual([]);
    const cases = makeCases(230 + sixth.cases_needed);
    expect((await find({ casesPath, cases })).verdict).toBe("passed");
  });

  it("loses no try when runs overlap", async () => {
    const { find } = scenario({ cases: makeCases(100) });
    const findings = await Promise.all(Array.from({ length: 7 }, () => find()));
    expect(findings.filter(({ holdout }) => holdout.after !== null)).toHaveLength(5);
  });

  it("counts a repeat whose answers are no longer cached", async () => {
    const { find, dir } = scenario({ fingerprint: "model" });
    await find();
    rmSync(join(dir, "answers.v1.jsonl"));
    await find();
    expect(JSON.parse(readFileSync(join(dir, "cases.gate.json"))).tries).toBe(2);
  });

  it.each([
    ["<<<<<<< HEAD", "invalid_gate_count"],
    ['{"format": 2}', "newer_format"],
  ])("refuses the file %s before any call", async (text, code) => {
    const { find, dir, calls } = scenario();
    writeFileSync(join(dir, "cases.gate.json"), text);
    await expect(find()).rejects.toMatchObject({
      code,
      message: expect.stringContaining("cases.gate.json"),
    });
    expect(calls).toEqual([]);
  });

  it("reads a file that an editor saved with a BOM and CRLF", async () => {
    const { find, dir } = scenario();
    const text = '\uFEFF{\r\n"format": 1, "holdout_cases": 66, "tries": 5\r\n}\r\n';
    writeFileSync(join(dir, "cases.gate.json"), text);
    expect((await find({ source: sourceOf() })).reason).toContain("has judged 5 candidates");
  });
});
