import type { PastEvaluation, RecordedResult } from "./record.js";
import { gainInterval, type Interval, signTest } from "./statistics.js";

/** The failing side of a case that passes on one version only. */
export type FlippedCase = Pick<RecordedResult, "id" | "input" | "reason" | "must_pass">;

export interface Paired {
  cases: number;
  before: number;
  after: number;
  /** 95%, for `after - before`. */
  interval: Interval;
  p_worse: number;
  p_better: number;
  fixed: FlippedCase[];
  broken: FlippedCase[];
  /** False when the versions were never evaluated on one model, which may explain a change. */
  same_model: boolean;
}

/**
 * Pairs two versions, each given by its evaluations, newest first. A case counts if it was scored
 * the same way for both and neither holds it as an example.
 */
export function pair(before: PastEvaluation[], after: PastEvaluation[]): Paired | undefined {
  const shared = after.find((one) => before.some((other) => other.fingerprint === one.fingerprint));
  const old = latestResults(before, shared);
  const pairs = [...latestResults(after, shared)].flatMap(([key, now]) => {
    const was = old.get(key);
    return was ? [{ was, now }] : [];
  });
  if (pairs.length === 0) return undefined;

  const flipped = pairs.filter(({ was, now }) => was.status !== now.status);
  const fixed = flipped.filter(({ now }) => now.status === "pass").map(({ was }) => flip(was));
  const broken = flipped.filter(({ now }) => now.status === "fail").map(({ now }) => flip(now));
  return {
    cases: pairs.length,
    before: pairs.filter(({ was }) => was.status === "pass").length / pairs.length,
    after: pairs.filter(({ now }) => now.status === "pass").length / pairs.length,
    interval: gainInterval(fixed.length, broken.length, pairs.length),
    p_worse: signTest(broken.length, fixed.length),
    p_better: signTest(fixed.length, broken.length),
    fixed,
    broken,
    same_model: shared !== undefined,
  };
}

/** One result a case: a repeated run, or a repeated row, is not more evidence. */
function latestResults(evaluations: PastEvaluation[], like = evaluations[0]) {
  const results = evaluations
    .filter(({ fingerprint }) => fingerprint === like?.fingerprint)
    .toReversed()
    .flatMap((evaluation) => evaluation.results)
    .filter(({ seen, status }) => !seen && status !== "error");
  return new Map(results.map((result) => [result.key, result]));
}

function flip({ id, input, reason, must_pass }: RecordedResult): FlippedCase {
  return { id, input, reason, must_pass };
}
