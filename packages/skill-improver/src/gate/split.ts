import { digest } from "../json.js";
import type { Case, Example } from "../target.js";
import { createFamilies, type Families } from "./families.js";

export interface Split {
  working: Case[];
  holdout: Case[];
  families: Families;
}

/**
 * Holds out one family of inputs in three, by its hash, so that adding cases moves none.
 * People report failures and pin down past bugs, which would flatter any change, so a live or
 * `must_pass` case is a working case. A live case that repeats a holdout case is on neither side.
 */
export function splitCases(cases: Case[]): Split {
  const written = cases.filter(({ origin }) => origin !== "live");
  const families = createFamilies(written.map(({ input }) => input));
  const heldOut = new Map<string, boolean>();
  const split: Split = { working: [], holdout: [], families };

  for (const item of written) {
    const family = families.of(item.input);
    const isHeld = heldOut.get(family) ?? (!item.must_pass && parseInt(family, 16) % 3 === 0);
    heldOut.set(family, isHeld);
    (isHeld ? split.holdout : split.working).push(item);
  }
  for (const item of cases.filter(({ origin }) => origin === "live")) {
    if (!families.around(item.input).some((family) => heldOut.get(family))) {
      split.working.push(item);
    }
  }
  return split;
}

/** The holdout cases that are evidence: unlike all that the search or the skill has seen. */
export function unseenCases({ working, holdout, families }: Split, examples: Example[]): Case[] {
  const seen = new Set([...working, ...examples].map(({ input }) => families.of(input)));
  const unseen = holdout.filter(
    ({ input, must_pass }) =>
      !must_pass && !families.around(input).some((family) => seen.has(family)),
  );
  return sampleOrder(unseen, families);
}

/**
 * One case of each family, since a repeat is no second witness, in an order that owes nothing to
 * the file's: any leading run of them is a fair sample, even from a file sorted by label.
 */
export function sampleOrder(cases: Case[], families: Families): Case[] {
  const last = new Map(cases.map((item) => [digest(families.of(item.input)), item]));
  return [...last].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}
