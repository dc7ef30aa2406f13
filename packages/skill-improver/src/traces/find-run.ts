import { ImproverError } from "../improver-error.js";
import type { EventLog } from "../target.js";
import { FEEDBACK, RUN_ENDS, type Trace, toTrace } from "./trace.js";

/**
 * Finds a live run by its id, or the copy of it that earlier feedback keeps. Ids are not indexed,
 * so the log is read from its newest event; naming the skill limits that to the skill's events.
 */
export async function findRun(query: {
  events: Pick<EventLog, "read">;
  runId: string;
  skill?: string;
}): Promise<{ skill: string; run: Trace }> {
  const { events, runId, skill } = query;
  const [event] = await events.read({
    kind: [...RUN_ENDS, FEEDBACK],
    subject: skill,
    where: { run_id: runId },
    order: "desc",
    limit: 1,
  });
  const run = event && toTrace(event);
  if (!run) {
    throw new ImproverError(
      "run_not_found",
      `The log has no finished run ${JSON.stringify(runId)}. Give the whole run_id that the run ` +
        "returned. A run older than the retention period is no longer there.",
    );
  }
  if (!event.subject) {
    throw new ImproverError(
      "invalid_feedback",
      `Run ${runId} was part of an evaluation, not a live run. Correct its case instead.`,
    );
  }
  return { skill: event.subject, run };
}
