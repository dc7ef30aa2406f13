import { openAnswerCache } from "../budget/answer-cache.js";
import { createBudget } from "../budget/budget.js";
import { connectModels } from "../budget/models.js";
import { readFailure } from "../budget/run-failure.js";
import { createScoreboard } from "../budget/scoreboard.js";
import { findScorable } from "../eval/scorable.js";
import { gatherEvidence } from "../gather-evidence.js";
import { readSource } from "../read-source.js";
import { parseSettings } from "../search/prepare.js";
import { statePaths } from "../state-paths.js";
import type { Run, Target } from "../target.js";
import { openWorkspace, type Workspace } from "../workspace.js";
import type { DistillOptions } from "./distill.js";
import { liveQuestions } from "./live-questions.js";
import type { Question } from "./teach.js";

/** Enough for the pairs that a margin of five points usually takes. A judged case doubles it. */
const DEFAULT_CALLS = 700;

export type Setup = Awaited<ReturnType<typeof prepare>>;

/** Reads the original and its evidence, and puts both tiers under one budget. It calls no model. */
export async function prepare(options: DistillOptions, twin: Workspace) {
  const { editor, scorer, signal, onProgress, onPropose, improvementSource } = options;
  const settings = parseSettings({ ...options, copyLive: onPropose !== "auto" });
  const workspace = await openWorkspace(options);
  const { name, file, events } = workspace;
  const source = await readSource(file);
  const skill = await editor.read(source);

  const usesLive = settings.copyLive && improvementSource !== "tests";
  const live = usesLive ? await liveQuestions(events, name, source) : [];
  const evidence = await gatherEvidence(workspace, skill, options).catch((error: unknown) => {
    if (readFailure(error).code !== "no_cases" || live.length === 0) throw error;
    return { cases: [] };
  });
  const { cases, isScorable, callsPerCase } = findScorable(evidence.cases, {
    criteria: skill.criteria,
    scorer,
    ask: options.ask,
  });
  const bare = evidence.cases.filter((item) => !isScorable(item));
  const questions: Question[] = [...bare.map((item) => ({ case: item })), ...live];

  const calls = settings.budget.calls ?? Math.round(DEFAULT_CALLS * callsPerCase);
  const budget = createBudget({ ...settings.budget, calls });
  async function connect(target: Pick<Target, "run" | "fingerprint">, owner: Workspace) {
    const stateDir = statePaths(owner.dir).work(owner.name);
    const cache = await openAnswerCache(stateDir, target.fingerprint, owner.writer);
    return connectModels(target, budget, cache);
  }
  const main = await connect(options, workspace);
  const small = await connect(options.small, twin);

  const scoring = { budget, callsPerCase, concurrency: settings.concurrency, signal, onProgress };
  const boardFor = (run: Run) =>
    createScoreboard({ ...scoring, models: { ...main, run }, scorer, criteria: skill.criteria });

  return {
    original: { name, file, source, skill, editor },
    ...{ settings, cases, questions, calls, budget, main, small, boardFor },
    board: boardFor(main.run),
    /** Passes any valid answer. */
    labeller: createScoreboard({ ...scoring, callsPerCase: 1, models: main, scorer: () => true }),
  };
}
