import type { Scoreboard } from "../budget/scoreboard.js";
import type { CaseResult } from "../eval/score-case.js";
import type { Pair } from "../gate/pairs.js";
import { type Split, sampleOrder } from "../gate/split.js";
import type { Case, Example } from "../target.js";
import type { Candidate, Workshop } from "./candidate.js";

const USUAL_FOLD = 12;
/** A fold takes at most a fifth of a small bank away. A large one is dear to index, so it has few. */
const FEWEST_FOLDS = 5;
const MOST_FOLDS = 20;
/** Reported failures and pinned cases go first, without crowding out the ordinary ones. */
const MOST_URGENT = 8;

/** Scores candidates on the working cases, all in one order, so that any two can be paired. */
export interface Trials {
  cases: Case[];
  /** Scores the first `depth` cases. */
  run(candidate: Candidate, depth: number): Promise<void>;
  /** How many of them are still to be paid for. */
  owed(candidate: Candidate, depth: number): number;
  results(candidate: Candidate): Map<Case, CaseResult>;
  pairs(before: Candidate, after: Candidate): Pair[];
}

export function createTrials(split: Split, workshop: Workshop, board: Scoreboard): Trials {
  const cases = urgentFirst(sampleOrder(split.working, split.families));
  const foldSize = Math.max(
    Math.min(USUAL_FOLD, Math.ceil(cases.length / FEWEST_FOLDS)),
    Math.floor(cases.length / MOST_FOLDS),
  );
  const scores = new Map<Candidate, Map<Case, CaseResult>>();
  const results = (candidate: Candidate) => scores.get(candidate) ?? new Map<Case, CaseResult>();

  /** A case among the examples proves nothing, so each fold meets the candidate without them. */
  async function sourceFor(candidate: Candidate, fold: Case[]): Promise<string> {
    const { families } = split;
    const scored = new Set(fold.flatMap(({ input }) => families.around(input)));
    const isOther = ({ input }: Example) => !scored.has(families.of(input));
    const { texts, examples, bank } = candidate.parts;
    if ([...examples, ...bank].every(isOther)) return candidate.source;
    const rest = { texts, examples: examples.filter(isOther), bank: bank.filter(isOther) };
    return workshop.rewrite(candidate, rest);
  }

  async function run(candidate: Candidate, depth: number) {
    const known = results(candidate);
    scores.set(candidate, known);
    for (
      let start = 0;
      start < Math.min(depth, cases.length) && !board.stopped();
      start += foldSize
    ) {
      const fold = cases.slice(start, start + foldSize);
      const todo = fold.slice(0, depth - start).filter((item) => !known.has(item));
      if (todo.length === 0) continue;
      const source = await sourceFor(candidate, fold);
      await board.score(source, todo);
      for (const item of todo) {
        const result = board.resultOf(source, item);
        if (result) known.set(item, result);
      }
    }
  }

  return {
    cases,
    run,
    results,
    owed: (candidate, depth) =>
      cases.slice(0, depth).filter((item) => !results(candidate).has(item)).length,
    pairs: (before, after) =>
      [...results(after)].map(([item, result]) => ({
        case: item,
        before: results(before).get(item),
        after: result,
      })),
  };
}

/** Picked for being hard, so no fair sample of the skill's work. */
export function isUrgent({ origin, must_pass }: Case): boolean {
  return origin === "live" || must_pass === true;
}

function urgentFirst(cases: Case[]): Case[] {
  const urgent = cases.filter(isUrgent).slice(0, MOST_URGENT);
  return [...urgent, ...cases.filter((item) => !urgent.includes(item))];
}
