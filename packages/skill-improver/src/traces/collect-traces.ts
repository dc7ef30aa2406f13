import { inputKey } from "../cases/input-key.js";
import type { Case, EventLog } from "../target.js";
import { liveCase } from "./live-case.js";
import { nearDuplicatesOf } from "./near-duplicates.js";
import { readRatedRuns, readRuns } from "./read-runs.js";
import { summarize } from "./summarize.js";
import type { Trace } from "./trace.js";

export interface CollectOptions {
  events: Pick<EventLog, "read">;
  skill: string;
  /** Neither these cases nor their near-duplicates reach the summary or the live cases. */
  holdout: Case[];
  /** Leaves out every run that no person has rated. */
  onlyWithFeedback: boolean;
  /** False when no model can judge criteria: notes then stay in the summary only. */
  canJudge?: boolean;
  /** How many of the newest runs to read, and how many rated runs besides. */
  limit?: number;
}

export interface CollectedTraces {
  /** The text of `traces_summary.md`. */
  summary: string;
  cases: Case[];
  /** How many runs the summary covers. */
  runs: number;
  /** How many failed or rated runs were left out for repeating a holdout case. */
  withheld: number;
}

/** The `collect_traces` phase: what the search may learn from a skill's live runs. */
export async function collectTraces(options: CollectOptions): Promise<CollectedTraces> {
  const { skill, holdout, onlyWithFeedback, canJudge = true } = options;
  const rated = await readRatedRuns(options);
  const recent = onlyWithFeedback ? [] : await readRuns(options);
  const found = new Map([...rated, ...recent].map((run) => [run.run_id, run]));

  // Only failed and rated runs are ever quoted; the others add nothing but counts.
  const isHeldOut = nearDuplicatesOf(holdout.map(({ input }) => input));
  const leaks = ({ input, error, feedback }: Trace) =>
    (error || feedback) && (isHeldOut(input) || (feedback?.note && isHeldOut(feedback.note)));
  const runs = [...found.values()].filter((run) => !leaks(run));

  return {
    summary: summarize(
      skill,
      runs.toSorted((a, b) => Date.parse(b.time) - Date.parse(a.time)),
    ),
    cases: casesOf(runs, canJudge),
    runs: runs.length,
    withheld: found.size - runs.length,
  };
}

/** One case for each input. `runs` come most recently rated first, and the first one counts. */
function casesOf(runs: Trace[], canJudge: boolean): Case[] {
  const cases = new Map<string, Case>();
  for (const made of runs.flatMap((run) => liveCase(run) ?? [])) {
    if (!canJudge) delete made.criteria;
    const key = inputKey(made.input);
    if (!cases.has(key) && (made.expected !== undefined || made.criteria)) cases.set(key, made);
  }
  return [...cases.values()];
}
