import { count } from "../count.js";
import { isComplete, mayBeBroken, type Pair, summarize } from "../gate/pairs.js";
import type { Conclusion } from "../search/finding.js";
import { describeScores, remedyFor, TELLING_SAMPLE } from "../search/verdict.js";
import { casesToPass, isNonInferior } from "./non-inferiority.js";

/** The share of cases that a good twin fixes, and breaks, where too few have been measured. */
const USUAL_FLIPS = 0.03;

export interface Limits {
  /** In points. */
  margin: number;
  /** How many holdout cases there are, compared or not. */
  unseen: number;
  /** The budget that comparing so many cases takes. */
  budgetFor(cases: number): number;
}

/** Whether the twin is within the margin and, if that is open, what would settle it. */
export function readVerdict(pairs: Pair[], { margin, unseen, budgetFor }: Limits): Conclusion {
  const { p, ...holdout } = summarize(pairs);
  const figures = describeScores(holdout);
  const share = margin / 100;
  const [fixed, broken] = [holdout.fixed.length, holdout.broken.length];
  // An error may hide a broken case, so it counts as one against a pass.
  const doubtful = pairs.filter((pair) => !isComplete(pair) && mayBeBroken(pair)).length;
  const atWorst = { cases: holdout.cases + doubtful, fixed, broken: broken + doubtful };
  if (isNonInferior(atWorst, share)) {
    const reason = `The twin is within ${margin} points of the original: ${figures}.`;
    return { verdict: "passed", reason, holdout };
  }

  const isTelling = holdout.cases >= TELLING_SAMPLE;
  const isBehind = 100 * (broken - fixed) >= margin * holdout.cases;
  if (isTelling && isBehind && broken - fixed > 1) {
    const reason = `The twin scores ${margin} or more points below the original: ${figures}.`;
    return { verdict: "no_gain", reason, holdout };
  }

  const estimate =
    isTelling && !isBehind
      ? casesToPass(fixed / holdout.cases, broken / holdout.cases, share)
      : casesToPass(USUAL_FLIPS, USUAL_FLIPS, share);
  const needed = Math.max(estimate, Math.ceil(1.25 * pairs.length));
  const budget = pairs.length < unseen ? budgetFor(needed) : undefined;
  const { remedy, ...needs } = remedyFor(needed - unseen, budget);
  const errors = doubtful > 0 ? ` Counted against the twin: ${count(doubtful, "error")}.` : "";
  const reason =
    `Inconclusive: ${figures}.${errors} To show that the twin is within ${margin} points ` +
    `would take ${remedy}.`;
  return { verdict: "inconclusive", reason, holdout, ...needs };
}
