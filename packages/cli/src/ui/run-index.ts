import { setImmediate as breathe } from "node:timers/promises";
import type { Event, EventLog } from "@efi/kernel/events";
import { FEEDBACK, outcomeOf, RUN_ENDS, type Trace, toTrace } from "@reyn/skill-improver/traces";

const EVENTS_AT_ONCE = 2000;
const RUNS_A_PAGE = 20;

/** What is kept in memory of a run. Its text stays in the log. */
export interface RunEntry {
  /** The `seq` of its first event, which orders the runs, and of its latest, which is shown. */
  first: number;
  latest: number;
  hash: string;
  outcome: ReturnType<typeof outcomeOf>;
  rated: boolean;
  cost: number | null;
  duration_ms: number;
}

const filters = {
  all: () => true,
  unrated: (run: RunEntry) => !run.rated,
  failed: (run: RunEntry) => run.outcome !== "pass",
};

export type RunFilter = keyof typeof filters;
export type RunIndex = ReturnType<typeof createRunIndex>;

export interface RunsPage {
  runs: Trace[];
  total: number;
  /** The `before` of the next page, if there is one. */
  older?: number;
}

/** A skill's live runs. Each request reads only the events that are new since the last one. */
export function createRunIndex(events: EventLog, skill: string) {
  const byId = new Map<string, RunEntry>();
  let cursor = 0;

  function add(event: Event): void {
    // Requests that overlap may be handed the same events.
    if (event.seq <= cursor) return;
    cursor = event.seq;
    const trace = toTrace(event);
    if (!trace) return;
    byId.set(trace.run_id, {
      first: byId.get(trace.run_id)?.first ?? event.seq,
      latest: event.seq,
      hash: trace.skill_version_hash,
      outcome: outcomeOf(trace),
      rated: trace.feedback !== undefined,
      cost: trace.usage.cost,
      duration_ms: trace.duration_ms,
    });
  }

  /** Oldest first. */
  async function entries(): Promise<RunEntry[]> {
    const filter = { kind: [...RUN_ENDS, FEEDBACK], subject: skill, limit: EVENTS_AT_ONCE };
    for (; ; await breathe()) {
      const batch = await events.read({ ...filter, after: cursor });
      batch.forEach(add);
      if (batch.length < EVENTS_AT_ONCE) return [...byId.values()];
    }
  }

  async function page(query: { show: RunFilter; before?: number }): Promise<RunsPage> {
    const { show, before = Infinity } = query;
    const matching = (await entries()).filter(filters[show]);
    const earlier = matching.filter(({ first }) => first < before);
    const shown = earlier.slice(-RUNS_A_PAGE);
    const runs: Trace[] = [];
    for (const { latest } of shown.toReversed()) {
      // Retention may have dropped it since.
      const found = await events.read({ after: latest - 1, before: latest + 1 });
      runs.push(...found.flatMap((event) => toTrace(event) ?? []));
    }
    const older = earlier.length > shown.length ? shown[0]?.first : undefined;
    return { runs, total: matching.length, older };
  }

  return { entries, page };
}
