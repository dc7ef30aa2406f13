import { z } from "zod";
import { ImproverError } from "../improver-error.js";
import type { EventLog } from "../target.js";

const KIND = "eval_completed";
const FORMAT = 1;
const KEPT_IN_VIEW = 50;

const tally = z.object({ name: z.string(), passed: z.number(), cases: z.number() });

const resultSchema = z.object({
  id: z.string(),
  /** Equal in two evaluations only if the case, and how it is scored, did not change. */
  key: z.string(),
  status: z.enum(["pass", "fail", "error", "seen"]),
  /** It is among the skill's examples. Such a case can fail, and never counts as a pass. */
  seen: z.boolean().optional(),
  must_pass: z.boolean().optional(),
  /** An excerpt, for a case that failed or could not be scored. */
  input: z.string().optional(),
  reason: z.string().optional(),
});

const recordSchema = z.object({
  skill: z.string(),
  skill_version_hash: z.string(),
  fingerprint: z.string().optional(),
  /** `passed + failed + errors + seen`. */
  cases: z.number(),
  passed: z.number(),
  failed: z.number(),
  errors: z.number(),
  seen: z.number(),
  /** `passed / (passed + failed)`, or null if no case was scored. */
  pass_rate: z.number().nullable(),
  interval: z.tuple([z.number(), z.number()]),
  /** The ids of the `must_pass` cases that failed or could not be scored. */
  must_pass_failed: z.array(z.string()),
  /** How many cases were written by a model and not yet reviewed. */
  unreviewed: z.number(),
  fields: z.array(tally),
  tags: z.array(tally),
  confusions: z.array(
    z.object({ field: z.string(), expected: z.unknown(), actual: z.unknown(), count: z.number() }),
  ),
  /** Fields and labels that cases expect, and that the skill's output schema lacks. */
  not_in_schema: z.array(z.string()),
  results: z.array(resultSchema),
});

/** What the log keeps of an evaluation. */
export type EvalRecord = z.infer<typeof recordSchema>;
export type RecordedResult = z.infer<typeof resultSchema>;
export type PastEvaluation = EvalRecord & { time: string };

/** Logs every case's status, and no output. */
export async function recordEvaluation(events: EventLog, evaluation: EvalRecord): Promise<void> {
  const record = recordSchema.parse(evaluation);
  const data = { format: FORMAT, ...record };
  await events.append({ driver: "skill-improver", kind: KIND, subject: record.skill, data });
}

/** A skill's latest evaluations, newest first. */
export async function readEvaluations(query: {
  events: Pick<EventLog, "read">;
  skill: string;
}): Promise<PastEvaluation[]> {
  const filter = { kind: KIND, subject: query.skill, limit: KEPT_IN_VIEW, order: "desc" } as const;
  return (await query.events.read(filter)).flatMap(({ time, data }) => {
    if (z.object({ format: z.number().gt(FORMAT) }).safeParse(data).success) {
      const message = `The evaluation of ${time} was logged by a later release. Upgrade to read it.`;
      throw new ImproverError("newer_format", message);
    }
    // A `redact` hook may have left too little of it to read.
    const record = recordSchema.safeParse(data).data;
    return record ? [{ ...record, time }] : [];
  });
}
