import type { EventFilter, EventLog } from "../target.js";
import { FEEDBACK, RUN_ENDS, type Trace, toTrace } from "./trace.js";

const DEFAULT_RUNS = 1000;

interface RunsQuery {
  events: Pick<EventLog, "read">;
  skill: string;
  /** How many of the newest runs to read. */
  limit?: number;
}

/** A skill's live runs, newest first, each with the latest feedback on it. */
export async function readRuns({
  events,
  skill,
  limit = DEFAULT_RUNS,
}: RunsQuery): Promise<Trace[]> {
  const runs = new Map<string, Trace>();
  let oldest = 0;
  for await (const { seq, trace } of newestFirst(
    events,
    { kind: RUN_ENDS, subject: skill },
    limit,
  )) {
    const later = runs.get(trace.run_id);
    // A run whose plan a contract refuses ends twice: completed, with the output, and then failed.
    if (later) later.output ??= trace.output;
    else if (runs.size < limit) runs.set(trace.run_id, trace);
    else break;
    oldest = seq;
  }
  if (runs.size === 0) return [];

  const since = { kind: FEEDBACK, subject: skill, after: oldest };
  for await (const { trace } of newestFirst(events, since, DEFAULT_RUNS)) {
    const run = runs.get(trace.run_id);
    if (run) run.feedback ??= trace.feedback;
  }
  return [...runs.values()];
}

/** The runs that have feedback, pruned ones included, the most recently rated first. */
export async function readRatedRuns({
  events,
  skill,
  limit = DEFAULT_RUNS,
}: RunsQuery): Promise<Trace[]> {
  const runs = new Map<string, Trace>();
  for await (const { trace } of newestFirst(events, { kind: FEEDBACK, subject: skill }, limit)) {
    if (runs.size === limit) break;
    if (trace.feedback && !runs.has(trace.run_id)) runs.set(trace.run_id, trace);
  }
  return [...runs.values()];
}

async function* newestFirst(events: RunsQuery["events"], filter: EventFilter, wanted: number) {
  // One more than wanted, so that the usual reader learns from a single page that it is done.
  const limit = wanted + 1;
  let before: number | undefined;
  do {
    const page = await events.read({ ...filter, before, limit, order: "desc" });
    for (const event of page) {
      const trace = toTrace(event);
      if (trace) yield { seq: event.seq, trace };
    }
    before = page[limit - 1]?.seq;
  } while (before !== undefined);
}
