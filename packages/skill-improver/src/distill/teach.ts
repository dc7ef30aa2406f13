import { inputKey } from "../cases/input-key.js";
import { passed } from "../gate/pairs.js";
import { splitCases, unseenCases } from "../gate/split.js";
import { copyPolicy, findLessons } from "../search/lessons.js";
import type { Case } from "../target.js";
import { approved } from "../traces/live-case.js";
import type { Setup } from "./prepare.js";

export const MODEL_LABELLED = "model-labelled";

/** Each of the two rounds of labelling may take this much of the budget. The rest is the test's. */
const LABELLING_SHARE = 0.2;

/** An input that has no check of its own. */
export interface Question {
  case: Case;
  /** What this version of the original has already answered. */
  answer?: unknown;
}

/** Fills in missing answers from the main model, and splits the cases into lessons and a holdout. */
export async function teach(setup: Setup) {
  const { original, cases, board, settings } = setup;
  const { skill, source } = original;
  const labelled = await label(setup);
  // Unlike feedback, unrated inputs are a fair sample, so they may be held out.
  const checks = new Map(labelled.flatMap((item) => checkFor(item).map((one) => [one, item])));
  const all = [...cases, ...checks.keys()];
  const split = splitCases(all);
  const copyable = split.working
    .map((item) => checks.get(item) ?? item)
    .filter(copyPolicy(cases, settings));

  // A case that checks only part of an answer teaches the main model's, if that passes it.
  const given = findLessons(copyable, skill, new Map());
  const open = [...copyable.filter(({ expected }) => expected === undefined), ...given.partial];
  const asked = open.slice(0, Math.floor(LABELLING_SHARE * board.affordable()));
  board.startPhase("label");
  await board.score(source, asked);
  const completed = asked.flatMap((item) => {
    const result = board.resultOf(source, item);
    return passed(result) ? [withLabel(item, result?.output)] : [];
  });

  return {
    all,
    lessons: [...given.lessons, ...findLessons(completed, skill, new Map()).lessons],
    unseen: unseenCases(split, [...skill.parts.examples, ...skill.parts.bank]),
    modelLabelled: new Set(checks.keys()),
  };
}

async function label({ original, questions, cases, labeller }: Setup): Promise<Case[]> {
  const known = new Set(cases.map(({ input }) => inputKey(input)));
  const distinct = questions.filter((question) => {
    const key = inputKey(question.case.input);
    return !known.has(key) && known.add(key);
  });
  const open = distinct.filter(({ answer }) => answer === undefined).map((one) => one.case);
  labeller.startPhase("label");
  const affordable = Math.floor(LABELLING_SHARE * labeller.affordable());
  await labeller.score(original.source, open.slice(0, affordable));

  return distinct.flatMap(({ case: item, answer }) => {
    const result = labeller.resultOf(original.source, item);
    const output = passed(result) ? result?.output : answer;
    return output === undefined ? [] : [withLabel(item, output)];
  });
}

function withLabel(item: Case, expected: unknown): Case {
  return { ...item, expected, tags: [...(item.tags ?? []), MODEL_LABELLED] };
}

/** Short values must match the main model's, and prose must agree with it in substance. */
function checkFor({ id, input, expected }: Case): Case[] {
  const check = approved(expected);
  return check.expected === undefined && !check.criteria
    ? []
    : [{ id, input, ...check, origin: "model" }];
}
