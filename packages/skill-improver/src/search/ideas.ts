import type { Models } from "../budget/models.js";
import type { CaseResult } from "../eval/score-case.js";
import type { Case, Progress, SkillContent } from "../target.js";
import type { Candidate, Change } from "./candidate.js";
import { bankChanges, fixedChanges } from "./example-changes.js";
import { findLabels, type Labels } from "./labels.js";
import { findLessons } from "./lessons.js";
import { briefOf } from "./proposer/brief.js";
import { type Attempt, propose } from "./proposer/propose.js";
import { FIRST_LOOK } from "./race.js";
import type { Trials } from "./trials.js";

/** Rounds in a row with no better wording, after which more are unlikely to pay. */
const PATIENCE = 2;

export interface IdeaSources {
  skill: SkillContent;
  hasBank: boolean;
  working: Case[];
  mayCopy(item: Case): boolean;
  trials: Trials;
  models: Models;
  tracesSummary?: string;
  copyLive: boolean;
  /** Filled in by the search, and read here. */
  attempts: Attempt[];
  /** Filled in here. */
  suggestions: Set<string>;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Yields the changes to race in each round, the likeliest to pay first: examples, then wording,
 * then other examples if the first did not help. `champion` gives the best candidate so far.
 */
export async function* ideas(sources: IdeaSources, champion: () => Candidate) {
  const { skill, working, trials } = sources;
  const answers = working.flatMap(({ expected }) => (expected === undefined ? [] : [expected]));
  const labels = findLabels(answers, skill.output);

  const examples = exampleChanges(sources, trials.results(champion()), labels);
  // Ways of using one bank race each other. Anything else waits to see if it is needed.
  const opening = Math.max(1, examples.filter(({ bankUse }) => bankUse).length);
  yield examples.slice(0, opening);

  for (let misses = 0; misses < PATIENCE; ) {
    const before = champion();
    const brief = briefOf(trials.results(before), working, labels);
    const changes = await wordingChanges(sources, before, brief);
    if (!changes) break;
    yield changes;
    misses = champion() === before ? misses + 1 : 0;
  }

  if (champion().changes.every(({ kind }) => kind !== "examples")) yield examples.slice(opening);
}

/** Alternatives, the most promising first. */
function exampleChanges(sources: IdeaSources, results: Map<Case, CaseResult>, labels: Labels) {
  const { skill, hasBank, working, trials, suggestions } = sources;
  const { lessons, partial } = findLessons(working.filter(sources.mayCopy), skill, results);
  if (partial[0]) {
    suggestions.add(
      "Cases whose expected answer does not fit the output schema cannot be examples " +
        `(${partial.length}, such as "${partial[0].id}"). Complete them, or make the missing fields optional.`,
    );
  }
  const bank = hasBank ? bankChanges(lessons, labels, skill.parts) : [];
  if (hasBank && skill.parts.bank.length > 0) return bank;

  const confused = [...results]
    .filter(([, { status }]) => status === "fail")
    .flatMap(([{ expected }, { output }]) => [labels.of(expected), labels.of(output)]);
  // Where cases are plenty, examples come from those not raced on, so all folds share one prompt.
  const raced = new Set(trials.cases.slice(0, FIRST_LOOK));
  const isPlenty = lessons.length >= 4 * FIRST_LOOK;
  const pool = isPlenty ? lessons.filter((lesson) => !raced.has(lesson.case)) : lessons;
  return [...bank, ...fixedChanges(pool, labels, skill.parts, confused)];
}

/** Undefined when there is no proposer, or it has nothing to try. */
async function wordingChanges(
  sources: IdeaSources,
  champion: Candidate,
  brief: ReturnType<typeof briefOf>,
): Promise<Change[] | undefined> {
  const { skill, working, models, tracesSummary, attempts, signal } = sources;
  const question = models.question?.();
  if (!question || brief.failures.length === 0) return undefined;
  const say = (message: string) => sources.onProgress?.({ phase: "plan_improvements", message });
  say("Asking the main model for edits.");

  const proposals = await propose({
    ask: question.ask,
    skill,
    texts: champion.parts.texts,
    brief,
    earlier: attempts,
    tracesSummary,
    unquotable: [working.map(({ input }) => input), sources.copyLive ? [] : (tracesSummary ?? [])],
    signal,
  });
  if ("problem" in proposals) {
    if (!signal?.aborted) say(`No edits from the main model: ${proposals.problem}`);
    attempts.push({ note: "your last reply", outcome: `unusable: ${proposals.problem}` });
    return [];
  }
  await question.keep();
  for (const suggestion of proposals.suggestions) sources.suggestions.add(suggestion);
  return proposals.changes.length > 0 ? proposals.changes : undefined;
}
