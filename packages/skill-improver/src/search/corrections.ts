import { inputKey } from "../cases/input-key.js";
import { count } from "../count.js";
import { checkOf, type Scorer } from "../eval/scorer.js";
import { isObject } from "../json.js";
import type { Case, Example, Parts } from "../target.js";
import type { Change } from "./candidate.js";
import { undisputed } from "./lessons.js";

/**
 * Mends the examples that a case now contradicts. Where the case may not be copied, or its
 * `expected` is no answer that would pass it, the example is removed instead.
 */
export async function findCorrection(
  parts: Parts,
  cases: Case[],
  { mayCopy, scorer }: { mayCopy(item: Case): boolean; scorer?: Scorer | "exact" },
): Promise<Change | undefined> {
  const byInput = new Map(undisputed(cases).map((item) => [inputKey(item.input), item]));
  const mended = new Map<Example, Example[]>();
  const copied: Case[] = [];

  for (const example of [...parts.examples, ...parts.bank]) {
    const item = byInput.get(inputKey(example.input));
    const check = item && checkOf(item, scorer);
    if (!check || (await check(example.output)).pass) continue;
    const { expected } = item;
    const output =
      isObject(example.output) && isObject(expected)
        ? { ...example.output, ...expected }
        : expected;
    const isMendable = mayCopy(item) && (await check(output)).pass;
    mended.set(example, isMendable ? [{ ...example, output }] : []);
    if (isMendable) copied.push(item);
  }
  if (mended.size === 0) return undefined;

  const counts = { correct: copied.length, remove: mended.size - copied.length };
  const note = Object.entries(counts)
    .filter(([, amount]) => amount > 0)
    .map(([verb, amount]) => `${verb} ${count(amount, "outdated example")}`)
    .join("; ");
  const mend = (examples: Example[]) => examples.flatMap((one) => mended.get(one) ?? [one]);
  return {
    kind: "examples",
    note,
    copied,
    apply: ({ texts, examples, bank }) => ({ texts, examples: mend(examples), bank: mend(bank) }),
  };
}
