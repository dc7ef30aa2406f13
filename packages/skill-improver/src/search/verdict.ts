import { count } from "../count.js";
import { signTest } from "../eval/statistics.js";
import type { GateResult } from "../gate/gate.js";
import type { Holdout } from "../gate/pairs.js";
import { ALPHA, casesToDetect } from "../gate/power.js";
import type { Case } from "../target.js";
import type { Conclusion } from "./finding.js";
import type { Plan } from "./plan.js";

/** On fewer cases than this, a tie is a lack of evidence rather than a lack of gain. */
export const TELLING_SAMPLE = 20;
/** What a small holdout is sized for when it shows no more than a hint, and at best. */
export const HOPED_GAIN = 0.3;
const BOLDEST_GAIN = 0.5;
const MOST_NAMED = 5;
/** One case in three is held out. */
export const CASES_PER_HOLDOUT_CASE = 3;

/** Puts the gate's result into words, with what would settle an open one. */
export function readVerdict(
  { outcome, holdout }: GateResult,
  { sample, unseen, plan }: { sample: number; unseen: number; plan: Plan },
): Omit<Conclusion, "holdout"> {
  const { cases, fixed, broken } = holdout;
  const figures = describeScores(holdout);
  if (outcome === "passed") return { verdict: "passed", reason: `The gain is proven: ${figures}.` };

  const margin = fixed.length - broken.length;
  if (outcome === "gave_up" || margin <= (cases >= TELLING_SAMPLE ? 0 : -3)) {
    return { verdict: "no_gain", reason: `The best candidate is no better: ${figures}.` };
  }

  if (cases < sample && signTest(fixed.length, broken.length) <= ALPHA) {
    const reason =
      `Inconclusive: ${figures}, but ${sample - cases} more could not be scored and might be ` +
      "broken. Run again once the endpoint is steady, with budget for its retries.";
    return { verdict: "inconclusive", reason, budget_needed: plan.budgetFor(sample) };
  }

  const gain = margin > 0 ? Math.min(BOLDEST_GAIN, margin / cases) : HOPED_GAIN;
  const brokenShare = cases >= TELLING_SAMPLE ? broken.length / cases : undefined;
  // A gain that just missed the bar is likely to be smaller than it looked.
  const needed = Math.max(casesToDetect(gain, brokenShare), Math.ceil(1.5 * sample));
  const budget = sample < unseen ? plan.budgetFor(needed) : undefined;
  const { remedy, ...needs } = remedyFor(needed - unseen, budget);
  const reason = `Inconclusive: ${figures}. To tell would take ${remedy}.`;
  return { verdict: "inconclusive", reason, ...needs };
}

/** What would settle an open result, given how many cases its holdout lacks. */
export function remedyFor(lacking: number, budget_needed?: number) {
  const cases_needed = lacking > 0 ? CASES_PER_HOLDOUT_CASE * lacking : undefined;
  const remedies = [
    cases_needed && `about ${cases_needed} more cases`,
    budget_needed && `a budget of about ${budget_needed} calls`,
  ];
  return { cases_needed, budget_needed, remedy: remedies.filter(Boolean).join(" and ") };
}

export function describeScores({ cases, before, after, fixed, broken, interval }: Holdout): string {
  if (before === null || after === null || !interval) return "no holdout case could be compared";
  const points = (share: number) => Math.round(100 * share);
  const signed = (share: number) => `${points(share) > 0 ? "+" : ""}${points(share)}`;
  return (
    `${points(before)}% → ${points(after)}% on ${count(cases, "holdout case")}, ` +
    `${fixed.length} fixed and ${broken.length} broken ` +
    `(${signed(after - before)} points, 95% interval ${interval.map(signed).join(" to ")})`
  );
}

export function namePinned(cases: Case[]): string {
  const ids = cases.slice(0, MOST_NAMED).map(({ id }) => JSON.stringify(id));
  const rest = cases.length > MOST_NAMED ? ` and ${cases.length - MOST_NAMED} more` : "";
  return `must_pass ${cases.length === 1 ? "case" : "cases"} ${ids.join(", ")}${rest}`;
}
