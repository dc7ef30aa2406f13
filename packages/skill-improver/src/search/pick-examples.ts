import { plainText, shingles } from "../gate/shingles.js";
import { groupBy } from "../group-by.js";
import { isObject } from "../json.js";
import type { Labels } from "./labels.js";
import type { Lesson } from "./lessons.js";

/** How many of one label's cases are weighed against each other. */
const CONSIDERED = 100;

export interface Limit {
  count: number;
  characters: number;
}

/** One of each label in turn, so that rare labels survive the limit. */
export function coverLabels(lessons: Lesson[], labels: Labels, limit: Limit): Lesson[] {
  const groups = [...groupBy(lessons, ({ example }) => labels.of(example.output)).values()];
  const turns = groups.flatMap((group) => turnsOf(group, group.values(), 1));
  return takeTurns(turns, limit);
}

/**
 * Each label's most telling cases: one of each, and then more in proportion, since a model takes
 * the examples' mix for the inputs'. `confused` holds both sides of every wrong answer, so the
 * labels that the model mistakes, and their counter-examples, are picked first. The first picks
 * stand last, where a small model heeds them most.
 */
export function pickTelling(lessons: Lesson[], labels: Labels, confused: string[], limit: Limit) {
  const trouble = (label: string) => confused.filter((one) => one === label).length;
  const groups = [...groupBy(lessons, ({ example }) => labels.of(example.output))];
  groups.sort(([a, as], [b, bs]) => trouble(b) - trouble(a) || bs.length - as.length);
  const turns = groups.flatMap(([, group]) =>
    turnsOf(group, mostTellingFirst(group.slice(0, CONSIDERED)), group.length),
  );
  return takeTurns(turns, limit).reverse();
}

/** A label's turns to give its next lesson come `share` times as often. */
function turnsOf(group: Lesson[], queue: Iterator<Lesson, undefined>, share: number) {
  return group.map((_, taken) => ({ queue, at: taken / share }));
}

function takeTurns(turns: ReturnType<typeof turnsOf>, { count, characters }: Limit): Lesson[] {
  const picked: Lesson[] = [];
  let room = characters;
  for (const { queue } of turns.sort((a, b) => a.at - b.at)) {
    if (picked.length >= count) break;
    const lesson = queue.next().value;
    if (!lesson || lesson.size > room) continue;
    room -= lesson.size;
    picked.push(lesson);
  }
  return picked;
}

/** Greedy cover: next comes the case with most of what its fellows share and no pick yet shows. */
function* mostTellingFirst(group: Lesson[]): Generator<Lesson, undefined> {
  const features = new Map(group.map((lesson) => [lesson, featuresOf(lesson)]));
  const sharers = new Map<unknown, number>();
  for (const feature of [...features.values()].flat()) {
    sharers.set(feature, (sharers.get(feature) ?? -1) + 1);
  }
  const worth = (own: unknown[]) =>
    own.reduce<number>((sum, one) => sum + (sharers.get(one) ?? 0), 0) / Math.sqrt(own.length + 1);

  while (features.size > 0) {
    const [lesson, own] = [...features].reduce((a, b) => (worth(b[1]) > worth(a[1]) ? b : a));
    for (const feature of own) sharers.delete(feature);
    features.delete(lesson);
    yield lesson;
  }
}

function featuresOf({ example: { input, output } }: Lesson): unknown[] {
  return [...shingles(plainText(input)), ...fieldNames(output)];
}

function fieldNames(value: unknown): string[] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, field]) => [name, ...fieldNames(field)]);
}
