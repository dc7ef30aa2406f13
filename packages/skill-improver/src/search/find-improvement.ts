import { count } from "../count.js";
import { passed, unmeasured } from "../gate/pairs.js";
import { casesToDetect, detectablePoints } from "../gate/power.js";
import { ImproverError } from "../improver-error.js";
import { describe } from "./candidate.js";
import { findCorrection } from "./corrections.js";
import type { Conclusion, Finding } from "./finding.js";
import { judgeFinalist, tooPoor } from "./judge-finalist.js";
import { type FindOptions, prepare, type Setup } from "./prepare.js";
import { type SearchResult, search } from "./search.js";
import { CASES_PER_HOLDOUT_CASE, HOPED_GAIN, namePinned } from "./verdict.js";

export type { Finding };

/** Splits the cases, searches on one side and tests the finalist on the other. */
export async function findImprovement(options: FindOptions): Promise<Finding> {
  const setup = await prepare(options);
  const conclusion = (await offerCorrection(setup)) ?? (await searchAndJudge(setup));
  const usage = setup.budget.paid();
  return { ...conclusion, suggestions: [...setup.suggestions], model_calls: usage.calls, usage };
}

/** An example that is known to be wrong needs no proof, and would mislead any search. */
async function offerCorrection(setup: Setup): Promise<Conclusion | undefined> {
  const { skill, cases, workshop, unseen } = setup;
  const change = await findCorrection(skill.parts, cases, setup);
  if (!change) return undefined;
  const corrected = await workshop.derive(workshop.incumbent, change);
  if (typeof corrected === "string") {
    const message = `An example contradicts its case, and cannot be corrected: ${corrected}`;
    throw new ImproverError("invalid_skill", message);
  }
  return {
    verdict: "correction",
    reason: `The skill teaches answers that its cases now contradict: ${change.note}.`,
    candidate: describe(corrected),
    holdout: unmeasured(unseen.length),
  };
}

async function searchAndJudge(setup: Setup): Promise<Conclusion> {
  const { plan, board, unseen, workshop } = setup;
  if (!plan.isAffordable() && !board.stopped()) return tooPoor(plan, unseen.length);
  setup.onProgress?.({ phase: "plan", message: await announcement(setup) });

  board.startPhase("run_and_eval");
  const result = await search({ ...setup, room: plan.room });
  if (result.champion === workshop.incumbent) return explainNoFinalist(result, setup);
  return judgeFinalist(result.champion, setup);
}

async function announcement(setup: Setup): Promise<string> {
  const { limits, working, unseen, plan, workshop } = setup;
  const budget = [
    count(limits.calls, "call"),
    limits.tokens !== undefined && `${limits.tokens} tokens`,
    limits.cost !== undefined && `a cost of ${limits.cost}`,
  ];
  const sample = plan.reservedSample(workshop.incumbent);
  const points = detectablePoints(sample);
  const reach = points
    ? `can detect a gain of about ${points} points`
    : "is too few to prove a gain";
  const { left } = await setup.count.read();
  return (
    `Budget: at most ${budget.filter(Boolean).join(", ")}. ` +
    `${count(working.length, "working case")}, ${unseen.length} held out. ` +
    `The gate ${sample < unseen.length ? `can afford ${sample} of them, which ` : ""}${reach}` +
    `; tries left on this holdout: ${left}.`
  );
}

function explainNoFinalist({ end, rounds, vetoes }: SearchResult, setup: Setup): Conclusion {
  const { board, trials, workshop, plan, unseen } = setup;
  const holdout = unmeasured(unseen.length);
  if (board.stopped() === "aborted") {
    return { verdict: "inconclusive", reason: "Interrupted before any candidate led.", holdout };
  }
  if (trials.cases.length === 0) {
    const cases_needed = CASES_PER_HOLDOUT_CASE * casesToDetect(HOPED_GAIN);
    const reason = `Inconclusive: every case is held out. Add about ${cases_needed} more.`;
    return { verdict: "inconclusive", reason, cases_needed, holdout };
  }
  if (end === "no_room" && (board.stopped() || !plan.hasRaced()))
    return tooPoor(plan, unseen.length);

  const results = [...trials.results(workshop.incumbent).values()];
  const score = `passes ${results.filter(passed).length} of ${count(results.length, "working case")} tried`;
  const untried = setup.models.question
    ? "no usable change was proposed"
    : "there is no new example to add, and no main model to write edits";
  const why = {
    good_enough: "meets score_threshold",
    no_room: "no candidate did better within the budget",
    max_iterations: "no candidate did better within max_iterations",
    no_ideas: rounds > 0 ? "no candidate did better" : untried,
  }[end];
  const proviso = vetoes.length > 0 ? ` without breaking ${namePinned(vetoes)}` : "";
  return { verdict: "no_gain", reason: `The skill ${score}, and ${why}${proviso}.`, holdout };
}
