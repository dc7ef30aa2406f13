import { noUsage, type Usage } from "../endpoint/usage.js";
import type { Engine } from "../engine.js";
import type { Version } from "../lookup/version.js";
import { RunnerError } from "../runner-error.js";
import { describeSchema } from "../schema/describe-schema.js";
import { compileSkill } from "../skill/compile-skill.js";
import type { Tier } from "../skill/skill.js";
import { type Allowance, callsLeft } from "./ask-model.js";
import { fillInput, overLimits } from "./input.js";
import { runPhases, type Task } from "./run-phases.js";
import { saveResult } from "./save-result.js";
import { type Emit, startTrace, type Trace } from "./trace.js";

export interface RunRequest {
  input: unknown;
  tier?: Tier;
  /** Keeps the run out of the live traces, and on the tier that is being measured. */
  evaluation?: boolean;
  max_calls?: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  emit?: Emit;
}

export interface RunResult {
  output: unknown;
  run_id: string;
  skill_version_hash: string;
  usage: Usage;
  /** The fields, if any, that held a string which is not in the input. */
  dropped?: string[];
  /** Present when the main model took over from the small one. */
  escalated?: true;
}

/** `request` is the part of the input that literal strings must occur in, if not all of it. */
export async function runSkill(
  { settings, tiers }: Engine,
  version: Version,
  { input: given, tier = version.skill.tier, evaluation = false, max_calls }: RunRequest,
  { signal, emit, request }: RunOptions & { request?: string },
): Promise<{ result: RunResult; trace: Trace }> {
  const { skill } = version;
  const input = fillInput(skill.input, given);
  const task: Task = { skill, tier, input, request: request ?? input, phasePath: [] };
  const maxCalls = max_calls ?? Number.POSITIVE_INFINITY;
  const allowance: Allowance = { usage: noUsage(), maxCalls, retries: settings.retries, signal };
  const tooLarge = overLimits(input);
  let escalation: { escalated: true } | undefined;

  const progress = () => ({
    input: tooLarge ? undefined : input,
    phase_path: task.phasePath,
    usage: allowance.usage,
    ...escalation,
  });

  function escalate(error: unknown) {
    const allowed = settings.escalate && !evaluation && tier === "small" && tiers.distinct;
    const badAnswer = error instanceof RunnerError && error.data.fault === "answer";
    if (!(allowed && badAnswer && callsLeft(allowance) > 0)) throw error;
    escalation = { escalated: true };
    task.phasePath = [];
    return runPhases(task, tiers.endpoint("main"), allowance);
  }

  const trace = startTrace(version, { tier, evaluation }, progress, emit);
  try {
    const fault = tooLarge ?? inputFault(version, input);
    if (fault) throw new RunnerError("invalid_input", fault, { fault: "request" });

    const answer = runPhases(task, tiers.endpoint(tier), allowance);
    const { output, dropped } = await answer.catch(escalate);
    const outcome = { output, ...(dropped.length > 0 && { dropped }) };
    if (settings.results_dir && !evaluation) {
      await saveResult(settings.results_dir, { ...trace.record(), ...outcome });
    }
    trace.complete(outcome);
    return { result: { ...outcome, ...trace.ids, usage: allowance.usage, ...escalation }, trace };
  } catch (error) {
    throw trace.fail(error);
  }
}

function inputFault({ name, skill }: Version, input: unknown): string | undefined {
  if (input === undefined) return "A run needs an input.";
  const fault = compileSkill(skill).get(skill.input)?.fault(input);
  if (!fault) return undefined;
  const shape = describeSchema(skill.input.schema ?? {});
  return `The input does not fit "${name}": ${fault}. It takes ${shape}.`;
}
