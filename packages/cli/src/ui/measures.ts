import type { EventLog } from "@efi/kernel/events";
import { z } from "zod";
import type { RunEntry } from "./run-index.js";

const RECENT_EVENTS = 200;

/** A pass rate, and how many cases or runs stand behind it. */
export interface Rate {
  rate: number;
  of: number;
}

const evaluated = z.object({
  skill_version_hash: z.string(),
  pass_rate: z.number(),
  passed: z.number(),
  failed: z.number(),
});

const improved = z.object({
  from_hash: z.string().nullable(),
  skill_version_hash: z.string(),
  holdout: z.object({ cases: z.number(), before: z.number(), after: z.number() }),
});

/** Each version's latest pass rates on cases, by its hash. */
export async function readCaseRates(events: EventLog, skill: string) {
  async function oldestFirst<T>(kind: string, schema: z.ZodType<T>): Promise<T[]> {
    const found = await events.read({ kind, subject: skill, order: "desc", limit: RECENT_EVENTS });
    return found.reverse().flatMap(({ data }) => schema.safeParse(data).data ?? []);
  }

  const evaluation = new Map<string, Rate>();
  for (const one of await oldestFirst("eval_completed", evaluated)) {
    evaluation.set(one.skill_version_hash, { rate: one.pass_rate, of: one.passed + one.failed });
  }
  const holdout = new Map<string, Rate>();
  for (const one of await oldestFirst("skill_improved", improved)) {
    const { cases, before, after } = one.holdout;
    if (one.from_hash) holdout.set(one.from_hash, { rate: before, of: cases });
    holdout.set(one.skill_version_hash, { rate: after, of: cases });
  }
  return { evaluation, holdout };
}

/** Only feedback says whether an answer was right, so runs without it make no pass rate. */
export function measureRuns(runs: RunEntry[]) {
  const rated = runs.filter((run) => run.rated);
  const right = rated.filter((run) => run.outcome === "pass");
  // An outage's time and cost say nothing of the version.
  const answered = runs.filter((run) => run.outcome !== "error");
  const costs = answered.map((run) => run.cost).filter((cost) => cost !== null);
  const durations = new Float64Array(answered.map((run) => run.duration_ms)).sort();
  return {
    runs: runs.length,
    feedback: rated.length ? { rate: right.length / rated.length, of: rated.length } : undefined,
    mean_cost: costs.length ? costs.reduce((sum, cost) => sum + cost) / costs.length : undefined,
    median_ms: durations[Math.ceil(durations.length * 0.5) - 1],
    p95_ms: durations[Math.ceil(durations.length * 0.95) - 1],
  };
}
