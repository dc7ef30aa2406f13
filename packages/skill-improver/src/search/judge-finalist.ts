import type { AnswerCache } from "../budget/answer-cache.js";
import type { Scoreboard } from "../budget/scoreboard.js";
import { gate } from "../gate/gate.js";
import { type GateCount, MAX_TRIES } from "../gate/gate-count.js";
import { failed, passed, unmeasured } from "../gate/pairs.js";
import type { Case } from "../target.js";
import { type Candidate, describe } from "./candidate.js";
import type { Conclusion } from "./finding.js";
import type { Plan } from "./plan.js";
import { CASES_PER_HOLDOUT_CASE, namePinned, readVerdict } from "./verdict.js";

export interface Court {
  incumbent: string;
  /** The holdout cases that are evidence, in the order to take them. */
  unseen: Case[];
  pinned: Case[];
  board: Scoreboard;
  cache: AnswerCache;
  plan: Plan;
  count: GateCount;
}

/** The `must_pass` veto, then the gate. */
export async function judgeFinalist(finalist: Candidate, court: Court): Promise<Conclusion> {
  const { incumbent, unseen, pinned, board, cache, count, plan } = court;
  const candidate = describe(finalist);
  const untested = unmeasured(unseen.length);
  const open = (reason: string, more?: Partial<Conclusion>): Conclusion => {
    return { verdict: "inconclusive", reason, candidate, holdout: untested, ...more };
  };
  const interrupted = "Interrupted: the best candidate so far is kept, unproven.";

  board.startPhase("must_pass");
  await board.score(finalist.source, pinned);
  const vetoes = pinned.filter((item) => failed(board.resultOf(finalist.source, item)));
  if (vetoes.length > 0) {
    const reason = `The best candidate (${candidate.note}) is vetoed: it fails ${namePinned(vetoes)}.`;
    return { verdict: "no_gain", reason, holdout: untested };
  }
  if (board.stopped() === "aborted") return open(interrupted);

  // Where the search promised more than a short sample showed, the next try takes a full one.
  const fellShort = ["fell short", incumbent, finalist.source];
  const wanted = cache.get(fellShort) ? unseen.length : plan.wantedSample(finalist);
  const sample = unseen.slice(0, Math.min(wanted, plan.largestSample()));
  if (board.stopped() || sample.length < plan.leastSample) {
    return { ...tooPoor(plan, unseen.length), candidate };
  }
  const unchecked = pinned.filter((item) => !passed(board.resultOf(finalist.source, item)));
  if (unchecked.length > 0)
    return open(`Inconclusive: ${namePinned(unchecked)} could not be scored.`);

  const result = await gate({ incumbent, candidate: finalist.source, sample, board, cache, count });
  const { outcome, holdout } = result;
  if (board.stopped() === "aborted") return open(interrupted, { holdout });
  if (outcome === "no_tries") {
    const cases_needed = CASES_PER_HOLDOUT_CASE * (await count.read()).renewsAfter;
    const reason =
      `Inconclusive: this holdout has judged ${MAX_TRIES} candidates, and more would let luck ` +
      `through. About ${cases_needed} more cases will renew it.`;
    return open(reason, { cases_needed });
  }
  if (outcome === "not_proven") await cache.put(fellShort, {});
  const verdict = readVerdict(result, { sample: sample.length, unseen: unseen.length, plan });
  return { ...verdict, holdout, ...(verdict.verdict !== "no_gain" && { candidate }) };
}

export function tooPoor(plan: Plan, unseen: number): Conclusion {
  const budget_needed = plan.budgetFor();
  const reason = `Inconclusive: the budget is too small to search and then run the gate. They need about ${budget_needed} calls, and the tokens and cost of as many.`;
  return { verdict: "inconclusive", reason, budget_needed, holdout: unmeasured(unseen) };
}
