import { z } from "zod";
import type { Event } from "../target.js";

export const RUN_ENDS = ["run_skill_completed", "run_skill_failed"];
export const FEEDBACK = "run_feedback";

const verdictSchema = z.object({
  pass: z.boolean(),
  note: z.string().optional(),
  expected: z.unknown().optional(),
});

const count = z.number().default(0);

// A `redact` hook may drop or rewrite any field, so a run is readable while it keeps its id.
const runSchema = z.object({
  run_id: z.string(),
  time: z.string().optional().catch(undefined),
  skill_version_hash: z.string().catch("unknown"),
  tier: z.string().optional().catch(undefined),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
  error: z
    .object({
      code: z.string().catch("unknown"),
      message: z.string().catch(""),
      fault: z.string().catch("answer"),
    })
    .optional()
    .catch(undefined),
  usage: z
    .object({
      calls: count,
      input_tokens: count,
      output_tokens: count,
      cost: z.number().nullable().default(null),
    })
    .catch({ calls: 0, input_tokens: 0, output_tokens: 0, cost: null }),
  duration_ms: z.number().catch(0),
  phase_path: z.array(z.string()).catch([]),
});

/** What a person said of a run. */
export type Verdict = z.infer<typeof verdictSchema>;

/** One live run of a skill, with the latest feedback on it. */
export type Trace = z.infer<typeof runSchema> & { time: string; feedback?: Verdict };

/** Reads the end of a run, or feedback, which holds a copy of its run and so outlives it. */
export function toTrace(event: Event): Trace | undefined {
  const run = runSchema.safeParse(event.data).data;
  if (!run) return undefined;
  const trace: Trace = { ...run, time: run.time ?? event.time };
  if (event.kind === FEEDBACK) trace.feedback = verdictSchema.safeParse(event.data).data;
  if (event.kind === "run_skill_failed") {
    trace.error ??= { code: "unknown", message: "", fault: "answer" };
  }
  return trace;
}

/**
 * Feedback decides. Without it, a run passes if it gave a valid answer. An outage or a bad
 * request says nothing about the skill, so it is neither a pass nor a fail.
 */
export function outcomeOf({ feedback, error }: Trace): "pass" | "fail" | "error" {
  if (feedback) return feedback.pass ? "pass" : "fail";
  if (!error) return "pass";
  return error.fault === "answer" ? "fail" : "error";
}
