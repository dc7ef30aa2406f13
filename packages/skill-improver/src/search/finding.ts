import type { Holdout } from "../gate/pairs.js";
import type { Case, Usage } from "../target.js";

/** What a run takes on average, retries included and judges not. Null if none was made. */
export type PerRun = Record<"original" | "twin", Usage | null>;

export interface Finding {
  verdict: "passed" | "inconclusive" | "no_gain" | "correction";
  /** For people. */
  reason: string;
  /** `copied` are the cases that it adds to the skill as examples. */
  candidate?: { source: string; note: string; copied: Case[] };
  model_calls: number;
  usage: Usage;
  holdout: Holdout;
  /** About how many more cases, in all, would settle it. */
  cases_needed?: number;
  /** The budget in calls that would. */
  budget_needed?: number;
  /** For a small-tier twin, whose `holdout.before` is the score of its original. */
  per_run?: PerRun;
  /** What only a person can do. */
  suggestions?: string[];
}

export type Conclusion = Omit<Finding, "model_calls" | "usage">;
