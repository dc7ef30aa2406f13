import { z } from "zod";
import { matchExpected } from "../eval/match.js";
import { ImproverError } from "../improver-error.js";
import type { Case, EventLog } from "../target.js";
import { findRun } from "./find-run.js";
import { liveCase } from "./live-case.js";
import { FEEDBACK, type Trace, type Verdict } from "./trace.js";

const MAX_NOTE_LENGTH = 10_000;
const MAX_EXPECTED_LENGTH = 1_000_000;

// Feedback often comes straight from a request's body, so its types are checked here.
const requestSchema = z
  .object({
    runId: z.string().trim().min(1).max(200),
    skill: z.string().optional(),
    pass: z.boolean().optional(),
    note: z.string().trim().max(MAX_NOTE_LENGTH).optional(),
    expected: z
      .unknown()
      .refine(
        (value) => JSON.stringify(value ?? null).length <= MAX_EXPECTED_LENGTH,
        `Too big: the limit is ${MAX_EXPECTED_LENGTH} characters of JSON`,
      )
      .transform((value) => value ?? undefined)
      .optional(),
  })
  .refine(({ pass, note, expected }) => pass !== undefined || note || expected !== undefined, {
    error: "Say whether the run passed, or give a note or the expected output",
  });

export type FeedbackRequest = z.input<typeof requestSchema> & { events: EventLog };

export interface FeedbackResult extends Verdict {
  run_id: string;
  skill: string;
  /** The case that improvement will work on, or null if the feedback gives nothing to check. */
  case: Case | null;
}

/** Records what a person says of a live run. Later feedback on the same run replaces it. */
export async function feedback({ events, ...given }: FeedbackRequest): Promise<FeedbackResult> {
  const request = requestSchema.safeParse(given);
  if (!request.success) throw invalid(z.prettifyError(request.error));

  const { skill, run } = await findRun({ events, ...request.data });
  const verdict = verdictOn(run, request.data);
  const { feedback: _replaced, ...copy } = run;
  await events.append({
    driver: "skill-improver",
    kind: FEEDBACK,
    subject: skill,
    audit: true,
    data: { skill, ...copy, ...verdict },
  });
  const made = liveCase({ ...run, feedback: verdict });
  return { run_id: run.run_id, skill, ...verdict, case: made ?? null };
}

function verdictOn(run: Trace, { pass, note, expected }: Partial<Verdict>): Verdict {
  const agrees = expected !== undefined && !run.error && matchExpected(expected, run.output).pass;
  if (pass && run.error) {
    throw invalid(
      `Run ${run.run_id} failed (${run.error.code}). Give the expected output instead.`,
    );
  }
  if (expected !== undefined && pass === !agrees) {
    const relation = agrees ? "is what the run gave" : "differs from what the run gave";
    throw invalid(`The expected output ${relation}, so it cannot ${pass ? "pass" : "fail"}.`);
  }
  return { pass: pass ?? agrees, note: note || undefined, expected };
}

function invalid(cause: string) {
  return new ImproverError("invalid_feedback", `The feedback was not saved. ${cause}`);
}
