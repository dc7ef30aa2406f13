import { readFailure } from "../budget/run-failure.js";
import { type CaseSource, loadCases } from "../cases/load-cases.js";
import { defaultCasesPath } from "../cases/read-cases.js";
import { ImproverError } from "../improver-error.js";
import { canonicalJson, digest, excerpt, soleValue } from "../json.js";
import { readSource } from "../read-source.js";
import { sha256 } from "../sha256.js";
import { markdownEditor } from "../standalone/markdown-editor.js";
import type { Case, Progress, Target, Usage } from "../target.js";
import { nameFromPath } from "../workspace.js";
import { errorLimit } from "./error-limit.js";
import { mapConcurrently } from "./map-concurrently.js";
import { type EvalRecord, type RecordedResult, recordEvaluation } from "./record.js";
import { findScorable } from "./scorable.js";
import { type CaseResult, type ScoreOptions, scoreCase } from "./score-case.js";
import type { Scorer } from "./scorer.js";
import { seenIn } from "./seen.js";
import { summarize } from "./summarize.js";
import { sumUsage } from "./usage.js";

export interface EvaluateOptions extends CaseSource, Partial<Omit<Target, "file">> {
  run: Target["run"];
  scorer?: Scorer | "exact";
  /** How many cases are in flight. The default is 8. */
  concurrency?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type EvalResult = Omit<CaseResult, "status"> & RecordedResult;
export type Evaluation = Omit<EvalRecord, "results"> & { results: EvalResult[]; usage: Usage };

/** Scores a skill's file on cases, and logs the outcome if there is a log. */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const { file, run, ask, scorer, editor = markdownEditor, concurrency: limit = 8 } = options;
  const source = await readSource(file);
  const skill = await editor.read(source);
  const cases = await loadCases(skill, options);
  refuseUnscorable(cases, skill.criteria, options);

  const standingOf = seenIn(skill.parts, scorer);
  const watchErrors = errorLimit();
  let done = 0;
  const showProgress = () => options.onProgress?.({ phase: "cases", done, total: cases.length });

  async function outcomeOf(item: Case, signal: AbortSignal) {
    const { criteria } = skill;
    const standing = await standingOf(item);
    const scoring = { source, case: item, run, ask, scorer, criteria, signal };
    const scored = await score(scoring, standing);
    if (scored.status !== "seen") watchErrors(scored);
    done++;
    showProgress();

    const identity = [item.input, item.expected, item.criteria, criteria, scorer?.toString()];
    const wentWrong = scored.status === "fail" || scored.status === "error";
    const result: EvalResult = {
      ...scored,
      key: digest(canonicalJson(identity)),
      ...(standing && { seen: true }),
      ...(item.must_pass && { must_pass: true }),
      ...(wentWrong && { input: excerpt(soleValue(item.input) ?? item.input, 200) }),
    };
    return { case: item, result };
  }

  showProgress();
  const outcomes = await mapConcurrently(cases, { limit, signal: options.signal }, outcomeOf);
  const results = outcomes.map(({ result }) => result);
  const evaluation = {
    skill: options.name ?? nameFromPath(file),
    skill_version_hash: sha256(source),
    fingerprint: options.fingerprint,
    ...summarize(outcomes, skill.output),
    usage: sumUsage(results.flatMap(({ usage }) => usage ?? [])),
    results,
  };
  if (options.events) await recordEvaluation(options.events, evaluation);
  return evaluation;
}

async function score(
  options: ScoreOptions,
  standing: "seen" | "corrected" | undefined,
): Promise<Omit<EvalResult, "key">> {
  const { id, must_pass } = options.case;
  if (standing === "corrected") {
    const reason =
      "the skill holds this input as an example with another answer; `improve` corrects it";
    return { id, status: "fail", score: 0, reason };
  }
  if (standing && !must_pass) return { id, status: "seen", score: 0 };

  const result = await scoreCase(options).catch((error: unknown): CaseResult => {
    // One input that the skill cannot take is no reason to give up on the others.
    const { code, message } = readFailure(error);
    if (code !== "invalid_input" && code !== "context_overflow") throw error;
    return { id, status: "error", score: 0, reason: message };
  });
  return standing && result.status === "pass" ? { ...result, status: "seen" } : result;
}

/** Says before any call is paid for what would otherwise stop the run halfway. */
function refuseUnscorable(cases: Case[], criteria: string[], options: EvaluateOptions) {
  const { ask, scorer, name = "<skill>", cases: given = defaultCasesPath(options.file) } = options;
  if (cases.length === 0) {
    const place = typeof given === "string" ? given : "`cases`";
    const advice = `Write some, or start from \`reyn cases draft ${name}\`.`;
    throw new ImproverError("no_cases", `There are no cases in ${place}. ${advice}`);
  }
  if (findScorable(cases, { criteria, scorer, ask }).cases.length > 0) return;
  throw new ImproverError(
    "invalid_cases",
    "No case has an expected answer or criteria, so there is nothing to check. " +
      'Add "expected" to the cases, or name the column that holds it with --expected.',
  );
}
