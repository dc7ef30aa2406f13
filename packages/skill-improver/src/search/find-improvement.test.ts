import { describe, expect, it } from "vitest";
import { scenario } from "../../test/search-scenario.js";
import {
  chance,
  effect,
  jsonEditor,
  labelOf,
  makeCases,
  modelThat,
  partsOf,
  sourceOf,
} from "../../test/simulated-skill.js";

const inputsOf = (items) => items.map(({ input }) => input);
const asExample = ({ input, expected }) => ({ input, output: expected });
const examplesIn = (source) => [...partsOf(source).examples, ...partsOf(source).bank];

describe("a real gain", () => {
  it("is proven for a bank of the working cases, in about a call a case", async () => {
    const { find, working, holdout, calls } = scenario();
    const finding = await find();

    expect(finding.verdict).toBe("passed");
    expect(partsOf(finding.candidate.source)).toMatchObject({
      bank: working.map(asExample),
      perCall: 4,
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
    const source = sourceOf({ bank: working.slice(0, 40).map(asExample), perCall: 6 });
    const { verdict, candidate } = await find({ source });
    expect(verdict).toBe("passed");
    expect(partsOf(candidate.source)).toMatchObject({ bank: working.map(asExample), perCall: 6 });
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

describe("copying", () => {
  const noBank = { editor: { ...jsonEditor, hasBank: false } };

  it("without a bank, adds fixed examples that cover the labels", async () => {
    const { verdict, candidate } = await scenario(noBank).find();
    const { examples, bank } = partsOf(candidate.source);
    expect(verdict).toBe("passed");
    expect(bank).toEqual([]);
    expect(new Set(examples.slice(0, 4).map(({ output }) => output.queue)).size).toBe(4);
  });

  it("falls back on fixed examples when a bank does not help", async () => {
    const run = modelThat((source) => partsOf(source).examples.length > 0);
    const { verdict, candidate } = await scenario({ run }).find();
    expect(verdict).toBe("passed");
    expect(partsOf(candidate.source).bank).toEqual([]);
  });

  it("shows eight examples a run when answers hold free text", async () => {
    const cases = makeCases(30).map((item) => ({
      ...item,
      expected: { ...item.expected, args: { word: item.input } },
    }));
    const { candidate } = await scenario({ cases }).find({ cases: cases.slice(0, 20) });
    expect(partsOf(candidate.source).perCall).toBe(8);
  });

  it("copies nothing under copyExamples: false", async () => {
    const { find, calls } = scenario();
    expect((await find({ copyExamples: false })).verdict).toBe("no_gain");
    expect(calls.flatMap(({ source }) => examplesIn(source))).toEqual([]);
  });

  it.each([true, false])("copies live cases only with copyLive (%s)", async (copyLive) => {
    const live = makeCases(5, "live").map((item) => ({ ...item, origin: "live" }));
    const { candidate } = await scenario({ cases: [...makeCases(200), ...live] }).find({
      copyLive,
    });
    expect(live.filter(({ input }) => candidate.source.includes(input))).toEqual(
      copyLive ? live : [],
    );
  });

  it("copies no input whose cases disagree", async () => {
    const [first] = scenario().working;
    const cases = [...makeCases(200), { ...first, id: "other", expected: { queue: "legal" } }];
    expect((await scenario({ cases }).find()).candidate.source).not.toContain(first.input);
  });

  it("copies only answers that fit the output schema, and says so", async () => {
    const output = {
      type: "object",
      properties: { queue: { enum: ["billing", "bug", "account"] }, note: { type: "string" } },
      required: ["queue"],
    };
    const editor = {
      ...jsonEditor,
      read: async (source) => ({ ...(await jsonEditor.read(source)), output }),
    };
    const cases = makeCases(200).map((item) => ({
      ...item,
      expected: { ...item.expected, note: null },
    }));
    const { candidate, suggestions } = await scenario({ cases, editor }).find();
    const taught = new Set(
      examplesIn(candidate.source).map(({ output }) => JSON.stringify(output)),
    );
    expect(taught).toEqual(
      new Set(output.properties.queue.enum.map((queue) => JSON.stringify({ queue }))),
    );
    expect(suggestions[0]).toContain("cannot be examples");
  });

  it("bounds the bank and the calls on 10,000 cases", { timeout: 60_000 }, async () => {
    const finding = await scenario({ cases: makeCases(10_000) }).find();
    expect(finding.verdict).toBe("passed");
    expect(finding.candidate.copied).toHaveLength(2000);
    expect(finding.model_calls).toBeLessThanOrEqual(300);
  });
});

describe("must_pass", () => {
  const pin = { id: "refund", input: "I want my money back", must_pass: true };
  const cases = [...makeCases(200), { ...pin, expected: labelOf(pin.input) }];
  const withPin = (passesPin) =>
    modelThat((source, input) =>
      input === pin.input ? passesPin(source) : effect(0.45, 0)(source, input),
    );

  it("is never copied, not even through a twin", async () => {
    const twin = { ...cases.at(-1), id: "twin", must_pass: false };
    const finding = await scenario({ cases: [...cases, twin], run: withPin(() => true) }).find();
    expect(finding.verdict).toBe("passed");
    expect(finding.candidate.source).not.toContain(pin.input);
  });

  it.each([
    ["breaks", (source) => source === sourceOf()],
    ["still fails", () => false],
  ])("vetoes a candidate that %s it, before the holdout is touched", async (_, passesPin) => {
    const { find, calls } = scenario({ cases, run: withPin(passesPin) });
    const finding = await find();
    expect(finding).toMatchObject({
      verdict: "no_gain",
      reason: expect.stringContaining('must_pass case "refund"'),
    });
    expect(finding.candidate).toBeUndefined();
    expect(calls.filter(({ phase }) => phase === "gate")).toEqual([]);
  });
});

describe("a corrected case", () => {
  const [item, other] = makeCases(2);
  const source = sourceOf({
    bank: [{ input: item.input, output: { queue: "old", urgent: true } }, asExample(other)],
  });

  it("corrects its example, with no call and no gate", async () => {
    const finding = await scenario({ cases: [item, other] }).find({ source });
    expect(finding).toMatchObject({
      verdict: "correction",
      model_calls: 0,
      candidate: { copied: [item] },
    });
    expect(partsOf(finding.candidate.source).bank).toEqual([
      { input: item.input, output: { ...item.expected, urgent: true } },
      asExample(other),
    ]);
  });

  it("removes the example where the case may not be copied", async () => {
    const { candidate } = await scenario({ cases: [{ ...item, origin: "live" }] }).find({ source });
    expect(partsOf(candidate.source).bank).toEqual([asExample(other)]);
  });
});
