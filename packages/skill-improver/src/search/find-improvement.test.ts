import { describe, expect, it } from "vitest";
import { scenario } from "../../test/search-scenario.js";
import {
  chance,
  effect,
  makeCases,
  modelThat,
  partsOf,
  sourceOf,
} from "../../test/simulated-skill.js";

const inputsOf = (items) => items.map(({ input }) => input);
const asExample = ({ input, expected }) => ({ input, output: expected });

describe("a real gain", () => {
  it("is proven for a bank of the working cases, in about a call a case", async () => {
    const { find, working, holdout, calls } = scenario();
    const finding = await find();

    expect(finding.verdict).toBe("passed");
    expect(partsOf(finding.candidate.source)).toMatchObject({
      bank: working.map(asExample),
      examples_per_call: 4,
    });
    expect(finding.candidate.copied).toEqual(working);
    expect(finding.model_calls).toBe(calls.length);
    expect(finding.model_calls).toBeLessThanOrEqual(48 + 2 * holdout.length);
    expect(finding.reason).toMatch(/on \d+ holdout cases.*95% interval \+\d+ to \+\d+/);
  });

  it("reports the gate's own figures, measured on the very bytes proposed", async () => {
    const passes = effect(0.45, 0.02);
    const { find, calls } = scenario({ run: modelThat(passes) });
    const { holdout, candidate } = await find();

    const gated = (source) =>
      calls.filter((call) => call.phase === "gate" && call.source === source);
    const sample = inputsOf(gated(candidate.source));
    const rate = (source) => sample.filter((input) => passes(source, input)).length / sample.length;
    expect(inputsOf(gated(sourceOf()))).toEqual(sample);
    expect(holdout).toMatchObject({
      cases: sample.length,
      before: rate(sourceOf()),
      after: rate(candidate.source),
    });
    expect(holdout.fixed[0]).toMatchObject({
      before: { queue: "wrong" },
      after: holdout.fixed[0].expected,
    });
  });

  it("takes a smaller sample when the search saw a very large gain", async () => {
    const run = modelThat((source) => source !== sourceOf());
    expect((await scenario({ cases: makeCases(600), run }).find()).holdout.cases).toBe(40);
  });

  it("takes a full sample on the next try, if a short one fell short", async () => {
    const cases = makeCases(600);
    const held = new Set(inputsOf(scenario({ cases }).holdout));
    const run = modelThat(
      (source, input) => source !== sourceOf() && (!held.has(input) || chance(input) < 0.1),
    );
    const { find } = scenario({ cases, run, fingerprint: "model" });
    expect(await find()).toMatchObject({ verdict: "inconclusive", holdout: { cases: 40 } });
    expect((await find()).verdict).toBe("passed");
  });

  it("is found when the first cases raced on happen to pass already", async () => {
    const lucky = new Set();
    const run = modelThat((source, input) => {
      if (lucky.size < 24) lucky.add(input);
      return source !== sourceOf() || lucky.has(input) || chance(input) < 0.7;
    });
    expect((await scenario({ run }).find()).verdict).toBe("passed");
  });

  it("says the budget and what the holdout can detect before any call", async () => {
    const { find, progress } = scenario();
    await find();
    expect(progress[0].message).toMatch(/at most 300 calls.*can detect a gain of about 2\d points/);
    expect(progress.at(-1)).toMatchObject({ phase: "gate", done: progress.at(-1).total });
  });
});

describe("evidence", () => {
  it("keeps the holdout from the search, and each case from the prompt it is scored on", async () => {
    const originals = makeCases(200);
    const repeats = originals.map((item) => ({
      ...item,
      id: `${item.id}b`,
      input: `${item.input}!`,
    }));
    const { find, holdout, calls } = scenario({ cases: [...originals, ...repeats] });
    await find();

    const held = new Set(inputsOf(holdout));
    for (const { source, input, phase } of calls) {
      expect(held.has(input)).toBe(phase === "gate");
      expect(source).not.toContain(input.replace("!", ""));
    }
  });

  it("finds no gain in a model that only recalls its examples", async () => {
    const run = modelThat((source, input) => source.includes(input));
    const finding = await scenario({ run }).find();
    expect(finding).toMatchObject({ verdict: "no_gain", holdout: { before: null } });
    expect(finding.candidate).toBeUndefined();
  });

  it("does not count a holdout case that the incumbent holds", async () => {
    const run = modelThat((source) => partsOf(source).bank.length > 0);
    const { find, holdout, calls } = scenario({ run });
    const held = holdout.slice(10);
    const finding = await find({ source: sourceOf({ examples: held.map(asExample) }) });
    expect(finding.holdout.cases).toBe(10);
    expect(inputsOf(calls).filter((input) => inputsOf(held).includes(input))).toEqual([]);
  });

  it("gives up early on a finalist that fails on the holdout", async () => {
    const cases = makeCases(300);
    const held = new Set(inputsOf(scenario({ cases }).holdout));
    const run = modelThat((source, input) => (source === sourceOf()) === held.has(input));
    const finding = await scenario({ cases, run }).find();
    expect(finding).toMatchObject({ verdict: "no_gain", holdout: { cases: 25, after: 0 } });
  });

  it("with ten cases still proposes, and says how many more it needs", async () => {
    const finding = await scenario({ cases: makeCases(10) }).find();
    expect(finding.verdict).toBe("inconclusive");
    expect(finding.candidate.copied.length).toBeGreaterThan(3);
    expect(finding.cases_needed).toBeGreaterThan(30);
    expect(finding.reason).toContain(`about ${finding.cases_needed} more cases`);
  });

  it.each([1, 2, 3, 5])("copes with %i cases", async (count) => {
    for (let seed = 0; seed < 8; seed++) {
      const run = modelThat(() => false);
      const finding = await scenario({ cases: makeCases(count, seed), run }).find();
      expect(finding.verdict).toBe("inconclusive");
      expect(finding.cases_needed).toBeGreaterThan(0);
    }
  });

  it("does not let errors on the cases that a candidate breaks pass for a gain", async () => {
    const model = modelThat(effect(0.2, 0));
    const run = async (source, input) => {
      if (source !== sourceOf() && chance(0, input) < 0.15) throw new Error("timed out");
      return model(source, input);
    };
    const { verdict, holdout, reason } = await scenario({ run }).find();
    expect(holdout.fixed.length).toBeGreaterThanOrEqual(7);
    expect(holdout.broken).toEqual([]);
    expect(verdict).toBe("inconclusive");
    expect(reason).toContain("could not be scored");
  });
});

describe("stopping", () => {
  it("leaves a skill that meets the threshold alone", async () => {
    const finding = await scenario({ run: modelThat(() => true) }).find();
    expect(finding).toMatchObject({
      verdict: "no_gain",
      reason: expect.stringContaining("score_threshold"),
    });
  });

  it("has little to do on a skill that it has just improved", async () => {
    const { find } = scenario();
    const again = await find({ source: (await find()).candidate.source });
    expect(again).toMatchObject({
      verdict: "no_gain",
      reason: expect.stringContaining("no new example"),
    });
    expect(again.model_calls).toBeLessThanOrEqual(48);
  });

  it("adds new cases to the bank of an improved skill, and keeps its setting", async () => {
    const run = modelThat((source, input) => chance(input) < partsOf(source).bank.length / 200);
    const { find, working } = scenario({ cases: makeCases(300), run });
    const source = sourceOf({ bank: working.slice(0, 40).map(asExample), examples_per_call: 6 });
    const { verdict, candidate } = await find({ source });
    expect(verdict).toBe("passed");
    expect(partsOf(candidate.source)).toMatchObject({
      bank: working.map(asExample),
      examples_per_call: 6,
    });
    expect(candidate.copied).toEqual(working.slice(40));
  });

  it.each([3, 200])("stops with the cause when the endpoint is down (%i cases)", async (count) => {
    const { find, calls } = scenario({
      cases: makeCases(count),
      run: () => Promise.reject(new Error("connection refused")),
    });
    await expect(find()).rejects.toMatchObject({
      message: expect.stringContaining("connection refused"),
    });
    expect(calls.length).toBeLessThan(25);
  });

  it("names a setting that is out of range", async () => {
    await expect(scenario().find({ scoreThreshold: 85 })).rejects.toThrow(/scoreThreshold/);
  });
});
