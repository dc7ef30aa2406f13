import { inputKey } from "../cases/input-key.js";
import type { CaseResult } from "../eval/score-case.js";
import { checkOf } from "../eval/scorer.js";
import { canonicalJson } from "../json.js";
import type { Case, Example, SkillContent } from "../target.js";
import { wholeAnswers } from "./whole-answer.js";

/** In characters. A few longer ones would fill a small model's context. */
const LONGEST_EXAMPLE = 6000;

/** A case, and the example that it would become. */
export interface Lesson {
  case: Case;
  example: Example;
  size: number;
}

export interface CopyRules {
  copyExamples: boolean;
  copyLive: boolean;
}

/** Tells whether a case's text may be written into the skill. */
export function copyPolicy(cases: Case[], rules: CopyRules): (item: Case) => boolean {
  const pinned = new Set(
    cases.filter((item) => item.must_pass).map(({ input }) => inputKey(input)),
  );
  return ({ input, origin }) =>
    rules.copyExamples && (rules.copyLive || origin !== "live") && !pinned.has(inputKey(input));
}

/** The cases that are fit to teach and not yet in the skill, and those that give no whole answer. */
export function findLessons(
  cases: Case[],
  { parts, output: schema }: SkillContent,
  results: Map<Case, CaseResult>,
): { lessons: Lesson[]; partial: Case[] } {
  const taught = new Set([...parts.examples, ...parts.bank].map(({ input }) => inputKey(input)));
  const wholeAnswer = wholeAnswers(schema);
  const lessons: Lesson[] = [];
  const partial: Case[] = [];

  for (const item of undisputed(cases).filter(({ input }) => !taught.has(inputKey(input)))) {
    const example = { input: item.input, output: wholeAnswer(item.expected, results.get(item)) };
    const size = JSON.stringify(example).length;
    if (example.output === undefined) partial.push(item);
    else if (size <= LONGEST_EXAMPLE) lessons.push({ case: item, example, size });
  }
  return { lessons, partial };
}

/** One case for each input that has an expected answer, unless its cases disagree on it. */
export function undisputed(cases: Case[]): Case[] {
  const byInput = new Map<string, Case | undefined>();
  for (const item of cases.filter((item) => checkOf(item))) {
    const key = inputKey(item.input);
    const first = byInput.has(key) ? byInput.get(key) : item;
    const agrees = first && canonicalJson(first.expected) === canonicalJson(item.expected);
    byInput.set(key, agrees ? first : undefined);
  }
  return [...byInput.values()].filter((item) => item !== undefined);
}
