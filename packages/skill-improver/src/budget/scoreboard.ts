import { errorLimit } from "../eval/error-limit.js";
import { mapConcurrently } from "../eval/map-concurrently.js";
import { type CaseResult, type ScoreOptions, scoreCase } from "../eval/score-case.js";
import type { Case, Progress } from "../target.js";
import { amountOf, type Budget } from "./budget.js";
import type { Models } from "./models.js";
import { readFailure } from "./run-failure.js";

/** Room for retries beyond the average so far. */
const MARGIN = 0.02;

export interface ScoreboardOptions extends Pick<ScoreOptions, "scorer" | "criteria" | "signal"> {
  models: Models;
  budget: Budget;
  /** What one case should cost, until some have been scored. */
  callsPerCase: number;
  concurrency?: number;
  onProgress?: (progress: Progress) => void;
}

/** Every result of this run. A case is scored once under each source. */
export interface Scoreboard {
  /** Returns early, leaving results missing, on an abort or when the budget is spent. */
  score(source: string, cases: Case[]): Promise<void>;
  resultOf(source: string, item: Case): CaseResult | undefined;
  /** Without a `total`, the bar grows as work is added. */
  startPhase(phase: string, total?: number): void;
  scored(): number;
  /** How many more cases the budget will pay to score. */
  affordable(): number;
  callsFor(cases: number): number;
  stopped(): "aborted" | "budget" | undefined;
}

export function createScoreboard(options: ScoreboardOptions): Scoreboard {
  const { models, budget, scorer, criteria, signal, concurrency: limit = 4 } = options;
  const results = new Map<string, Map<Case, CaseResult>>();
  let bar = { phase: "", done: 0, total: 0 };
  let watchErrors = errorLimit();
  let spent = amountOf(() => 0);
  let scored = 0;
  let isSpent = false;

  async function scoreOnce(source: string, item: Case, signal: AbortSignal): Promise<CaseResult> {
    const judge = models.question?.();
    const request = { source, case: item, run: models.run, ask: judge?.ask, scorer, criteria };
    const result = await scoreCase({ ...request, signal }).catch((error: unknown): CaseResult => {
      const { code, message } = readFailure(error);
      // Both concern one case only, and a second try is allowed more calls.
      if (code !== "invalid_input" && code !== "max_calls") throw error;
      return { id: item.id, status: "error", score: 0, reason: message };
    });
    if (result.status !== "error") await judge?.keep();
    return result;
  }

  async function score(source: string, cases: Case[]) {
    const known = results.get(source) ?? new Map<Case, CaseResult>();
    results.set(source, known);
    const todo = cases.filter((item) => !known.has(item));
    if (todo.length === 0 || stopped()) return;
    bar.total = Math.max(bar.total, bar.done + todo.length);
    options.onProgress?.({ ...bar });

    const before = budget.used();
    await mapConcurrently(todo, { limit, signal }, async (item, signal) => {
      const attempt = () => scoreOnce(source, item, signal).catch(noteSpent);
      let result = await attempt();
      if (result?.status === "error") result = (await attempt()) ?? result;
      if (!result) return;
      known.set(item, result);
      scored++;
      watchErrors(result);
      options.onProgress?.({ ...bar, done: ++bar.done });
    }).catch((error: unknown) => {
      if (!signal?.aborted) throw error;
    });
    spent = amountOf((unit) => spent[unit] + budget.used()[unit] - before[unit]);
  }

  function noteSpent(error: unknown): undefined {
    if (readFailure(error).code !== "budget_spent") throw error;
    isSpent = true;
  }

  function stopped() {
    if (signal?.aborted) return "aborted";
    return isSpent ? "budget" : undefined;
  }

  function pricePerCase() {
    const guess = { calls: options.callsPerCase, tokens: 0, cost: 0 };
    return amountOf((unit) => (1 + MARGIN) * (scored ? spent[unit] / scored : guess[unit]));
  }

  return {
    score,
    stopped,
    resultOf: (source, item) => results.get(source)?.get(item),
    startPhase(phase, total = 0) {
      bar = { phase, done: 0, total };
      watchErrors = errorLimit();
    },
    scored: () => scored,
    affordable: () => (stopped() ? 0 : budget.affords(pricePerCase())),
    callsFor: (cases) => Math.ceil(cases * pricePerCase().calls),
  };
}
