import { z } from "zod";
import { CellError } from "../cases/read-cell.js";
import { matchExpected } from "../eval/match.js";
import type { KernelLike } from "../from-kernel.js";
import { ImproverError } from "../improver-error.js";
import type { Case, EventLog } from "../target.js";
import { findRun } from "./find-run.js";
import { fitExpected } from "./fit-expected.js";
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

const skillSchema = z.object({ output: z.looseObject({}).nullable() });

/** With a `kernel`, `expected` is also checked against the skill's fields and labels. */
export type FeedbackRequest = z.input<typeof requestSchema> &
  ({ events: EventLog; kernel?: undefined } | { kernel: KernelLike });

export interface FeedbackResult extends Verdict {
  run_id: string;
  skill: string;
  /** The case that improvement will work on, or null if the feedback gives nothing to check. */
  case: Case | null;
}

/** Records what a person says of a live run. Later feedback on the same run replaces it. */
export async function feedback(given: FeedbackRequest): Promise<FeedbackResult> {
  const request = requestSchema.safeParse(given);
  if (!request.success) throw invalid(request.error.issues.map(describe).join(" "));

  const { kernel } = given;
  const events = kernel ? kernel.events : given.events;
  const { skill, run } = await findRun({ events, ...request.data });
  let expected: unknown = request.data.expected;
  if (kernel && expected !== undefined) expected = await fitToSkill(kernel, skill, expected);
  const verdict = verdictOn(run, { ...request.data, expected });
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

async function fitToSkill(kernel: KernelLike, skill: string, expected: unknown) {
  const { output } = skillSchema.parse(await kernel.call("skill.read", { skill }));
  try {
    return output ? fitExpected(expected, output) : expected;
  } catch (error) {
    throw error instanceof CellError ? invalid(error.message) : error;
  }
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

function describe({ path, message }: z.core.$ZodIssue): string {
  return `${[...path, message].join(": ")}.`;
}

function invalid(cause: string) {
  return new ImproverError("invalid_feedback", `The feedback was not saved. ${cause}`);
}
