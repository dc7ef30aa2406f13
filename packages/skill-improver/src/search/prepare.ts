import { join } from "node:path";
import { z } from "zod";
import { openAnswerCache } from "../budget/answer-cache.js";
import { createBudget } from "../budget/budget.js";
import { connectModels } from "../budget/models.js";
import { createScoreboard } from "../budget/scoreboard.js";
import { findScorable } from "../eval/scorable.js";
import type { Scorer } from "../eval/scorer.js";
import { gateCountPath, openGateCount } from "../gate/gate-count.js";
import { splitCases, unseenCases } from "../gate/split.js";
import { ImproverError } from "../improver-error.js";
import type { Case, Progress, Target, Writer } from "../target.js";
import { createWorkshop } from "./candidate.js";
import { copyPolicy } from "./lessons.js";
import { createPlan } from "./plan.js";
import { createTrials } from "./trials.js";

/** For each call that a case takes: a judged case takes two. */
const DEFAULT_CALLS = 300;

const settingsSchema = z.object({
  budget: z
    .object({ calls: z.int().min(0), tokens: z.number().min(0), cost: z.number().min(0) })
    .partial()
    .default({}),
  scoreThreshold: z.number().min(0).max(1).default(1),
  maxIterations: z.int().min(0).default(5),
  concurrency: z.int().min(1).default(4),
  copyExamples: z.boolean().default(true),
  copyLive: z.boolean().default(false),
});

export interface FindOptions extends z.input<typeof settingsSchema> {
  target: Target;
  source: string;
  cases: Case[];
  casesPath?: string;
  tracesSummary?: string;
  stateDir: string;
  writer: Writer;
  scorer?: Scorer | "exact";
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type Setup = Awaited<ReturnType<typeof prepare>>;

/** Splits the cases and wires up one run. It calls no model. */
export async function prepare(options: FindOptions) {
  const { target, source, stateDir, writer, scorer, signal, onProgress, tracesSummary } = options;
  const { budget: given, concurrency, ...settings } = parseSettings(options);
  const skill = await target.editor.read(source);
  const { criteria, parts } = skill;

  const { cases, isScorable, callsPerCase } = findScorable(options.cases, {
    criteria,
    scorer,
    ask: target.ask,
  });
  if (cases.length === 0) throw nothingToCheck();
  const whole = splitCases(options.cases);
  const working = whole.working.filter(isScorable);
  const split = { ...whole, working, holdout: whole.holdout.filter(isScorable) };

  const unseen = unseenCases(split, [...parts.examples, ...parts.bank]);
  const pinned = cases.filter(({ must_pass }) => must_pass);

  const limits = { ...given, calls: given.calls ?? Math.round(DEFAULT_CALLS * callsPerCase) };
  const budget = createBudget(limits);
  const cache = await openAnswerCache(stateDir, target.fingerprint, writer);
  const models = connectModels(target, budget, cache);
  const scoring = { scorer, criteria, callsPerCase, concurrency, signal, onProgress };
  const board = createScoreboard({ models, budget, ...scoring });

  const workshop = createWorkshop(target.editor, source, skill);
  const { incumbent } = workshop;
  const trials = createTrials(split, workshop, board);
  const plan = createPlan({
    board,
    trials,
    incumbent,
    unseen: unseen.length,
    pinned: pinned.length,
  });
  const path = gateCountPath(options.casesPath ?? join(stateDir, "cases"));

  return {
    ...settings,
    ...{ skill, incumbent: source, hasBank: target.editor.hasBank, workshop },
    ...{ cases, working, unseen, pinned, tracesSummary, scorer },
    ...{ limits, budget, cache, models, board, trials, plan, signal, onProgress },
    mayCopy: copyPolicy(cases, settings),
    count: openGateCount({ path, holdoutCases: split.holdout.length, stateDir, writer }),
    suggestions: new Set<string>(),
  };
}

export function parseSettings(options: z.input<typeof settingsSchema>) {
  const { data, error } = settingsSchema.safeParse(options);
  if (data) return data;
  throw new ImproverError("invalid_options", `Fix these settings:\n${z.prettifyError(error)}`);
}

function nothingToCheck() {
  return new ImproverError(
    "no_cases",
    'No case has an expected answer or criteria, so there is nothing to check. Add "expected".',
  );
}
