import type { Case, Run } from "../target.js";
import { noJudge } from "./score-case.js";
import { checkOf, type Scorer } from "./scorer.js";

/** Tells which cases can be scored, and at what price. Throws if some need a judge and lack one. */
export function findScorable(
  given: Case[],
  { criteria, scorer, ask }: { criteria: string[]; scorer?: Scorer | "exact"; ask?: Run },
) {
  const isJudged = (item: Case) => criteria.length > 0 || Boolean(item.criteria?.length);
  const isScorable = (item: Case) => isJudged(item) || checkOf(item, scorer) !== undefined;
  const cases = given.filter(isScorable);
  const judged = cases.filter(isJudged).length;
  if (judged > 0 && !ask) throw noJudge();
  return { cases, isScorable, callsPerCase: 1 + judged / Math.max(1, cases.length) };
}
