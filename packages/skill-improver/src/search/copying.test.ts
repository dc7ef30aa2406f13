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

const asExample = ({ input, expected }) => ({ input, output: expected });
const examplesIn = (source) => [...partsOf(source).examples, ...partsOf(source).bank];

describe("copying", () => {
  const noBank = { editor: { ...jsonEditor, hasBank: false } };

  it("without a bank, adds fixed examples that cover the labels", async () => {
    const { verdict, candidate } = await scenario(noBank).find();
    const { examples, bank } = partsOf(candidate.source);
    expect(verdict).toBe("passed");
    expect(bank).toEqual([]);
    expect(new Set(examples.slice(-4).map(({ output }) => output.queue)).size).toBe(4);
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
    expect(partsOf(candidate.source).examples_per_call).toBe(8);
  });

  it.each([true, false])(
    "picks the better of a bank with and without a hint (%s)",
    async (hint) => {
      const answer = (input) => ({ ...labelOf(input), args: { word: input.split(" ")[0] } });
      const cases = makeCases(300).map((item) => ({ ...item, expected: answer(item.input) }));
      const run = async (source, input) => {
        const { bank, bank_hint } = partsOf(source);
        const skill = bank.length === 0 ? 0 : bank_hint === hint ? 1 : 0.5;
        return { output: chance(input) < skill ? answer(input) : {} };
      };
      const { verdict, candidate } = await scenario({ cases, run }).find();
      expect(verdict).toBe("passed");
      expect(partsOf(candidate.source).bank_hint).toBe(hint);
    },
  );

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
