import fc from "fast-check";
import { expect, it } from "vitest";
import { makeCases, sentence } from "../../test/simulated-skill.js";
import { splitCases, unseenCases } from "./split.js";

const ids = (cases) => cases.map(({ id }) => id);
const asCases = (inputs) => inputs.map((input, at) => ({ id: String(at), input }));

it("holds out about a third", () => {
  const { working, holdout } = splitCases(makeCases(3000));
  expect(working.length + holdout.length).toBe(3000);
  expect(holdout.length / 3000).toBeCloseTo(1 / 3, 1);
});

it("moves no case when more are appended, however alike they are", () => {
  const phrase = fc.array(fc.constantFrom("reset", "my", "password", "card", "please"), {
    minLength: 3,
  });
  const inputs = fc.array(
    phrase.map((words) => words.join(" ")),
    { maxLength: 40, size: "max" },
  );
  fc.assert(
    fc.property(inputs, inputs, (first, later) => {
      const grown = ids(splitCases(asCases([...first, ...later])).holdout);
      expect(grown.filter((id) => id < first.length)).toEqual(
        ids(splitCases(asCases(first)).holdout),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

it("does not depend on the order or the ids of distinct cases", () => {
  const cases = makeCases(200);
  const shuffled = asCases(cases.map(({ input }) => input).reverse());
  const held = (some) => new Set(splitCases(some).holdout.map(({ input }) => input));
  expect(held(shuffled)).toEqual(held(cases));
});

it.each([
  ["case, spacing and punctuation", (text) => `  ${text.toUpperCase()}?!`],
  ["a wrapping object", (text) => ({ text })],
  ["a typo", (text) => `${text.slice(0, 20)}${text.slice(21)}`],
  ["an added word", (text) => `${text} please`],
])("keeps inputs that differ by %s on one side, and counts them once", (_, vary) => {
  const texts = Array.from({ length: 60 }, (_, at) => `${sentence(at)} ${sentence(at, "more")}`);
  const split = splitCases(asCases([...texts, ...texts.map(vary)]));
  const held = ids(split.holdout).map(Number);
  const originals = held.filter((id) => id < 60);
  expect(held).toEqual([...originals, ...originals.map((id) => id + 60)]);
  expect(unseenCases(split, [])).toHaveLength(originals.length);
});

it("sees near-duplicates in a script without spaces", () => {
  const inputs = [
    "请帮我把明天早上七点的闹钟取消掉",
    "请帮我把明天早上七点的闹钟取消掉吧",
    "今天北京的天气怎么样",
  ];
  const { families } = splitCases(asCases(inputs));
  expect(families.of(inputs[1])).toBe(families.of(inputs[0]));
  expect(families.of(inputs[2])).not.toBe(families.of(inputs[0]));
});

it.each([
  (at) => `ticket ${at}`,
  (at) => `ticket number ${at} about billing`,
  (at) => `Please read the following customer message and route it to the right team: #${at}`,
])("does not take one template's inputs for one input (%#)", (template) => {
  const split = splitCases(asCases(Array.from({ length: 600 }, (_, at) => template(at))));
  expect(unseenCases(split, []).length).toBeGreaterThan(150);
  expect(split.working.length).toBeGreaterThan(350);
});

it("holds out no live or must_pass case, and drops a live repeat of a holdout case", () => {
  const cases = makeCases(60);
  const { working, holdout } = splitCases(cases);
  const live = makeCases(30, "live").map((item) => ({ ...item, origin: "live" }));
  const pinned = makeCases(30, "pin").map((item) => ({ ...item, must_pass: true }));
  const repeat = { id: "repeat", input: `${holdout[0].input}!`, origin: "live" };

  const split = splitCases([repeat, ...live, ...cases, ...pinned]);
  expect(split.holdout).toEqual(holdout);
  expect(split.working).toEqual([...working, ...pinned, ...live]);
});

it("takes no evidence from a holdout case that is among the examples", () => {
  const split = splitCases(makeCases(60));
  const [seen, ...others] = split.holdout;
  const unseen = unseenCases(split, [{ input: { text: seen.input }, output: "x" }]);
  expect(new Set(unseen)).toEqual(new Set(others));
});
