import { randomUUID } from "node:crypto";
import type { Usage } from "../endpoint/usage.js";
import type { Version } from "../lookup/version.js";
import { RunnerError } from "../runner-error.js";
import type { Tier } from "../skill/skill.js";

export type Emit = (kind: string, data: object, options: { subject?: string }) => unknown;

export interface Progress {
  input?: unknown;
  phase_path: string[];
  usage: Usage;
  escalated?: true;
}

export type Trace = ReturnType<typeof startTrace>;

/** The events of one run. An evaluation's hold no input or output, and are about no subject. */
export function startTrace(
  { name, hash }: Version,
  { tier, evaluation }: { tier: Tier; evaluation: boolean },
  progress: () => Progress,
  emit?: Emit,
) {
  const startedAt = performance.now();
  const ids = { run_id: randomUUID(), skill_version_hash: hash };
  const identity = { skill: name, ...ids, tier, evaluation };
  const about = evaluation ? {} : { subject: name };
  emit?.("run_skill_started", identity, about);

  function record(outcome?: object) {
    const { input, ...facts } = progress();
    const duration_ms = Math.round(performance.now() - startedAt);
    return { ...identity, ...(!evaluation && { input, ...outcome }), ...facts, duration_ms };
  }

  return {
    ids,
    record,
    complete: (outcome: object) => emit?.("run_skill_completed", record(outcome), about),

    /** Gives the error with the run's evidence. A run can fail after completing, in a later call. */
    fail(cause: unknown, to = emit): RunnerError {
      const { code, message, data } =
        cause instanceof RunnerError
          ? cause
          : new RunnerError("internal", String(cause), { fault: "request" });
      const facts = record();
      to?.("run_skill_failed", { ...facts, error: { code, message, fault: data.fault } }, about);
      return new RunnerError(code, message, { ...data, usage: facts.usage, run_id: ids.run_id });
    },
  };
}
