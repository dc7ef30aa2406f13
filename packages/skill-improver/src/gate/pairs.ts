import type { CaseResult } from "../eval/score-case.js";
import { gainInterval, type Interval, signTest } from "../eval/statistics.js";
import type { Case } from "../target.js";

/** One case under two versions. A result is missing where the run was stopped first. */
export interface Pair {
  case: Case;
  before?: CaseResult;
  after?: CaseResult;
}

export interface Flip {
  id: string;
  input: unknown;
  expected: unknown;
  /** What each version answered. */
  before: unknown;
  after: unknown;
}

export interface Holdout {
  cases: number;
  /** Pass rates on those same cases, or null when not measured. */
  before: number | null;
  after: number | null;
  fixed: Flip[];
  broken: Flip[];
  p?: number;
  /** The 95% interval of `after - before`. */
  interval?: Interval;
}

export const passed = (result?: CaseResult) => result?.status === "pass";
export const failed = (result?: CaseResult) => result?.status === "fail";
const answered = (result?: CaseResult) => passed(result) || failed(result);
export const isComplete = ({ before, after }: Pair) => answered(before) && answered(after);

export function unmeasured(cases: number): Holdout {
  return { cases, before: null, after: null, fixed: [], broken: [] };
}

export function summarize(pairs: Pair[]): Holdout {
  const complete = pairs.filter(isComplete);
  const cases = complete.length;
  if (cases === 0) return unmeasured(0);
  const fixed = complete.filter(({ before, after }) => failed(before) && passed(after));
  const broken = complete.filter(({ before, after }) => passed(before) && failed(after));
  return {
    cases,
    before: complete.filter(({ before }) => passed(before)).length / cases,
    after: complete.filter(({ after }) => passed(after)).length / cases,
    fixed: fixed.map(toFlip),
    broken: broken.map(toFlip),
    // Errors need not be random: a longer prompt may time out on just the cases it would get wrong.
    p: signTest(fixed.length, pairs.filter(mayBeBroken).length),
    interval: gainInterval(fixed.length, broken.length, cases),
  };
}

export function mayBeBroken({ before, after }: Pair): boolean {
  const troublesBoth = before?.status === "error" && after?.status === "error";
  return !failed(before) && !passed(after) && !troublesBoth;
}

function toFlip({ case: { id, input, expected }, before, after }: Pair): Flip {
  return { id, input, expected, before: before?.output ?? null, after: after?.output ?? null };
}
