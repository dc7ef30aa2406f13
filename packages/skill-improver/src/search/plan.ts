import type { Scoreboard } from "../budget/scoreboard.js";
import { isComplete, type Pair, passed } from "../gate/pairs.js";
import { ampleSample } from "../gate/power.js";
import type { Candidate } from "./candidate.js";
import { FIRST_LOOK } from "./race.js";
import { isUrgent, type Trials } from "./trials.js";

/** The most of the budget that is held back for the gate. What the search leaves is added to it. */
const GATE_SHARE = 2 / 3;
/** A budget that cuts the sample below this would only waste a try. */
const LEAST_SAMPLE = 20;
/** Enough to show a gain of 20 points nine times in ten. */
const USUAL_SAMPLE = 100;

export interface PlanOptions {
  board: Scoreboard;
  trials: Trials;
  incumbent: Candidate;
  /** How many holdout cases are evidence, and how many cases must pass. */
  unseen: number;
  pinned: number;
}

export type Plan = ReturnType<typeof createPlan>;

/** Divides the budget between the search and the gate. It counts in scored cases, not in calls. */
export function createPlan({ board, trials, incumbent, unseen, pinned }: PlanOptions) {
  const leastSample = Math.min(unseen, LEAST_SAMPLE);
  const firstRace = 2 * Math.min(trials.cases.length, FIRST_LOOK);
  const wanted = (champion: Candidate) => Math.min(unseen, ampleSample(leastGain(champion)));

  /** The winner of a search flatters itself, and wording was written for the very cases it met. */
  function leastGain(champion: Candidate): number {
    const pairs = trials.pairs(incumbent, champion).filter((pair) => !isUrgent(pair.case));
    const isTailored = champion.changes.some(({ kind }) => kind === "wording");
    return cautiousGain(pairs.filter(isComplete)) / (isTailored ? 2 : 1);
  }

  function reservedSample(champion: Candidate): number {
    const whole = board.scored() + board.affordable() - pinned;
    const share = Math.floor((whole * GATE_SHARE) / 2);
    return Math.max(leastSample, Math.min(wanted(champion), share));
  }

  return {
    leastSample,
    reservedSample,
    isAffordable: () => board.affordable() >= firstRace / 2 + pinned + 2 * leastSample,
    hasRaced: () => board.scored() >= firstRace,
    room: (champion: Candidate) =>
      Math.max(0, board.affordable() - pinned - 2 * reservedSample(champion)),
    wantedSample: wanted,
    largestSample: () => Math.floor(board.affordable() / 2),
    /** The budget in calls under which the gate is sure of a sample this large. */
    budgetFor(sample = USUAL_SAMPLE): number {
      const gate = 2 * Math.min(unseen, sample);
      return board.callsFor(pinned + Math.max(gate + firstRace, Math.ceil(gate / GATE_SHARE)));
    },
  };
}

/** The gain in pass rate, less one standard error. */
function cautiousGain(pairs: Pair[]): number {
  if (pairs.length === 0) return 0;
  const gains = pairs.map(({ before, after }) => Number(passed(after)) - Number(passed(before)));
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / pairs.length;
  // The extra flip keeps a few unanimous cases from looking certain.
  return mean - Math.hypot(1, ...gains.map((gain) => gain - mean)) / pairs.length;
}
