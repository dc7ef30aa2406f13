import { ImproverError } from "../improver-error.js";
import { messageOf } from "../message-of.js";
import type { Case, Run, Usage } from "../target.js";
import { attempt } from "./attempt.js";
import { judge } from "./judge.js";
import type { Match, Mismatch } from "./match.js";
import { checkOf, type Scorer } from "./scorer.js";
import { sumUsage } from "./usage.js";

export interface CaseResult {
  id: string;
  /** `error`: the endpoint, the judge or the scorer failed, which says nothing of the skill. */
  status: "pass" | "fail" | "error";
  /** From 0 to 1, with partial credit. */
  score: number;
  output?: unknown;
  reason?: string;
  mismatches?: Mismatch[];
  /** The run's and the judge's together. */
  usage?: Usage;
}

export interface ScoreOptions {
  source: string;
  case: Case;
  run: Run;
  ask?: Run;
  scorer?: Scorer | "exact";
  /** The skill's own, which hold for every case. */
  criteria?: string[];
  signal?: AbortSignal;
}

/** Runs one case and scores the answer. Throws aborts, faults in the request and ImproverErrors. */
export async function scoreCase(options: ScoreOptions): Promise<CaseResult> {
  const { source, case: item, run, ask, signal } = options;
  const { id, input } = item;
  const criteria = [...new Set([...(options.criteria ?? []), ...(item.criteria ?? [])])];
  const check = checkOf(item, options.scorer);
  if (criteria.length > 0 && !ask) throw noJudge();
  if (criteria.length === 0 && !check) {
    return { id, status: "error", score: 0, reason: "it has no expected answer and no criteria" };
  }

  const { output, usage, failure } = await attempt(run, source, input, signal);
  const spent = [usage];
  const result = (status: CaseResult["status"], details: Partial<Omit<Match, "pass">>) => {
    return {
      id,
      status,
      score: 0,
      output,
      ...details,
      usage: sumUsage(spent),
    };
  };
  if (failure) {
    return result(failure.fault === "answer" ? "fail" : "error", { reason: failure.message });
  }

  let match: Match = { pass: true, score: 1 };
  try {
    if (check) match = await check(output);
  } catch (error) {
    if (error instanceof ImproverError) throw error;
    return result("error", { reason: `the scorer threw: ${messageOf(error)}` });
  }
  // An answer that has already failed is not worth a judge's call.
  const { pass, ...details } = match;
  const checks = criteria.length + (check ? 1 : 0);
  if (!pass) return result("fail", { ...details, score: match.score / checks });
  if (criteria.length === 0 || !ask) return result("pass", details);

  const judgement = await judge({ ask, input, output, criteria, signal });
  spent.push(judgement.usage);
  if ("problem" in judgement) {
    return result("error", { reason: `the judge failed: ${judgement.problem}` });
  }
  const { unmet } = judgement;
  if (unmet.length === 0) return result("pass", details);
  return result("fail", {
    score: 1 - unmet.length / checks,
    reason: unmet.map(({ criterion, reason }) => `not met: ${criterion} (${reason})`).join("; "),
  });
}

export function noJudge(): ImproverError {
  return new ImproverError(
    "no_judge",
    "Criteria need a strong model to judge them, and the embedded one is too weak. " +
      "Set models.main in reyn.yaml (in code, pass `ask`), or use expected answers alone.",
  );
}
