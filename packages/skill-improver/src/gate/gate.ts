import type { AnswerCache } from "../budget/answer-cache.js";
import type { Scoreboard } from "../budget/scoreboard.js";
import { signTest } from "../eval/statistics.js";
import type { Case } from "../target.js";
import type { GateCount } from "./gate-count.js";
import { type Holdout, type Pair, summarize } from "./pairs.js";
import { ALPHA, FEWEST_FLIPS } from "./power.js";

/** Each version runs this many cases in a row, which keeps an endpoint's prefix cache warm. */
const BLOCK = 25;

export interface GateOptions {
  incumbent: string;
  candidate: string;
  /** Chosen before any of it is run. */
  sample: Case[];
  board: Scoreboard;
  cache: AnswerCache;
  count: GateCount;
}

export interface GateResult {
  outcome: "passed" | "not_proven" | "gave_up" | "no_tries";
  holdout: Holdout;
}

/** An exact one-sided sign test of one candidate against the incumbent, on paired cases. */
export async function gate(options: GateOptions): Promise<GateResult> {
  const { incumbent, candidate, sample, board } = options;
  if (!(await claimTry(options))) return { outcome: "no_tries", holdout: summarize([]) };

  const pairs = (cases: Case[]): Pair[] =>
    cases.map((item) => ({
      case: item,
      before: board.resultOf(incumbent, item),
      after: board.resultOf(candidate, item),
    }));

  board.startPhase("gate", 2 * sample.length);
  for (let done = 0; done < sample.length; done += BLOCK) {
    const soFar = summarize(pairs(sample.slice(0, done)));
    // Stopping on success would overstate the gain, so the only early stop is to give up.
    if (isHopeless(soFar, sample.length)) return { outcome: "gave_up", holdout: soFar };
    const block = sample.slice(done, done + BLOCK);
    await board.score(incumbent, block);
    await board.score(candidate, block);
  }
  const holdout = summarize(pairs(sample));
  return { outcome: (holdout.p ?? 1) <= ALPHA ? "passed" : "not_proven", holdout };
}

/**
 * A try is counted before its first call, so killing a run that looks bad gains nothing. A sample
 * too small to pass is no try, and nor is a repeat of one whose answers the cache replays.
 */
async function claimTry({ incumbent, candidate, sample, cache, count }: GateOptions) {
  if (sample.length < FEWEST_FLIPS) return true;
  const attempt = ["gate", incumbent, candidate, sample];
  if (cache.get(attempt)) return true;
  if (!(await count.claim())) return false;
  await cache.put(attempt, {});
  return true;
}

function isHopeless({ cases, fixed, broken }: Holdout, planned: number): boolean {
  const isWorse = signTest(broken.length, fixed.length) <= 0.05;
  return isWorse || (cases >= planned / 2 && fixed.length <= broken.length);
}
