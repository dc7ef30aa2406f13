import type { Holdout } from "../gate/pairs.js";
import type { Case, Usage } from "../target.js";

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
  /** What only a person can do. */
  suggestions?: string[];
}

export type Conclusion = Omit<Finding, "model_calls" | "usage">;
