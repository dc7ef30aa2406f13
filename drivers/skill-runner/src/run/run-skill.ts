import { randomUUID } from "node:crypto";
import { noUsage, type Usage } from "../endpoint/usage.js";
import type { Engine } from "../engine.js";
import type { Version } from "../lookup/version.js";
import { RunnerError } from "../runner-error.js";
import { describeSchema } from "../schema/describe-schema.js";
import { compileSkill } from "../skill/compile-skill.js";
import type { Skill, Tier } from "../skill/skill.js";
import { type Allowance, callsLeft } from "./ask-model.js";
import { assertWithinLimits, fillInput } from "./input.js";
import { runPhases, type Task } from "./run-phases.js";
import { saveResult } from "./save-result.js";

export type Emit = (kind: string, data: object, options: { subject?: string }) => unknown;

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

export interface Run {
  result: RunResult;
  /** Records that the run has failed after all. Returns the error, with the run's evidence. */
  reject(cause: unknown, emit: Emit): RunnerError;
}

/** `request` is the part of the input that literal strings must occur in, if not all of it. */
export async function runSkill(
  { settings, tiers }: Engine,
  { name, hash, skill }: Version,
  { input: given, tier = skill.tier, evaluation = false, max_calls = Infinity }: RunRequest,
  { signal, emit, request }: RunOptions & { request?: string },
): Promise<Run> {
  const startedAt = performance.now();
  const input = fillInput(skill.input, given);
  const task: Task = { skill, tier, input, request: request ?? input, phasePath: [] };
  const allowance: Allowance = {
    usage: noUsage(),
    maxCalls: max_calls,
    retries: settings.retries,
    signal,
  };
  const ids = { run_id: randomUUID(), skill_version_hash: hash };
  const identity = { skill: name, ...ids, tier, evaluation };
  const about = evaluation ? {} : { subject: name };
  const learnt: { input?: unknown; escalated?: true } = {};

  const trace = () => ({
    ...identity,
    ...learnt,
    phase_path: task.phasePath,
    usage: allowance.usage,
    duration_ms: Math.round(performance.now() - startedAt),
  });

  function reject(cause: unknown, to: Emit | undefined): RunnerError {
    const { code, message, data } =
      cause instanceof RunnerError
        ? cause
        : new RunnerError("internal", String(cause), { fault: "request" });
    to?.("run_skill_failed", { ...trace(), error: { code, message, fault: data.fault } }, about);
    return new RunnerError(code, message, { ...data, usage: allowance.usage, run_id: ids.run_id });
  }

  function escalate(error: unknown) {
    const allowed = settings.escalate && !evaluation && tier === "small" && tiers.distinct;
    const badAnswer = error instanceof RunnerError && error.data.fault === "answer";
    if (!(allowed && badAnswer && callsLeft(allowance) > 0)) throw error;
    learnt.escalated = true;
    task.phasePath = [];
    return runPhases(task, tiers.endpoint("main"), allowance);
  }

  emit?.("run_skill_started", identity, about);
  try {
    assertWithinLimits(input);
    if (!evaluation) learnt.input = input;
    const fault = compileSkill(skill).get(skill.input)?.fault(input);
    if (fault) throw invalidInput(name, skill, fault);

    const { output, dropped } = await runPhases(task, tiers.endpoint(tier), allowance).catch(
      escalate,
    );
    const outcome = { output, ...(dropped.length > 0 && { dropped }) };
    if (settings.results_dir && !evaluation)
      await saveResult(settings.results_dir, { ...trace(), ...outcome });
    emit?.("run_skill_completed", evaluation ? trace() : { ...trace(), ...outcome }, about);
    const { escalated } = learnt;
    return {
      result: { ...outcome, ...ids, usage: allowance.usage, ...(escalated && { escalated }) },
      reject,
    };
  } catch (error) {
    throw reject(error, emit);
  }
}

function invalidInput(name: string, { input }: Skill, fault: string): RunnerError {
  const message = `The input does not fit "${name}": ${fault}. It takes ${describeSchema(input.schema ?? {})}.`;
  return new RunnerError("invalid_input", message, { fault: "request" });
}
