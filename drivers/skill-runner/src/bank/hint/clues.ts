import { hashOf, spread } from "../hash.js";
import type { Lexicon } from "./lexicon.js";
import { MAX_SPAN_TOKENS, phraseOf, type Sentence } from "./sentence.js";

/** The evidence in a sentence. A span's score is the sum over the groups that it uses. */
export interface Clues {
  length: number;
  fields: number[];
  /** Hashed features. */
  groups: Int32Array[];
  /** Every span that could be a value, in order of `end`. */
  candidates: { start: number; end: number; uses: number[] }[];
}

export function cluesOf({ tokens, label, fields }: Sentence, lexicon: Lexicon): Clues {
  const groups: Int32Array[] = [];
  const group = (features: string[]) =>
    groups.push(new Int32Array(features.map((feature) => spread(hashOf(feature))))) - 1;

  const word = (at: number) => tokens[at]?.word ?? "";
  const shape = (at: number) => tokens[at]?.shape ?? "";
  const known = tokens.map((token) => lexicon.ofWord(token.word));
  const roles = known.map((seen) => `${seen.includes(-1)}${seen.some((field) => field >= 0)}`);
  const role = (at: number) => roles[at] ?? "";
  const touches = (at: number) => tokens[at - 1]?.to === tokens[at]?.from;

  const inside = tokens.map((_, at) =>
    group([
      `word ${word(at)}`,
      `word ${word(at)} ${label}`,
      `shape ${shape(at)}`,
      `role ${role(at)}`,
      `role ${role(at)} ${shape(at)} ${at === 0}`,
      `prefix ${word(at).slice(0, 3)}`,
      `suffix ${word(at).slice(-3)}`,
      `pair ${word(at - 1)} ${word(at)}`,
      `pair' ${word(at)} ${word(at + 1)}`,
      ...(known[at] ?? []).map((field) => `seen ${field}`),
    ]),
  );

  /** The edge of a span whose outermost token is `at`; `step` points away from the span. */
  const edge = (at: number, step: number) => {
    const [next, beyond] = [at + step, at + 2 * step];
    const features = [
      `edge ${word(at)}`,
      `edge shape ${shape(at)}`,
      `edge role ${role(at)}`,
      `next ${word(next)}`,
      `next ${word(next)} ${label}`,
      `next ${word(next)} ${word(beyond)}`,
      `next ${word(next)} shape ${shape(at)}`,
      `next role ${role(next)}`,
      `next role ${role(next)} ${shape(next)}`,
      `beyond ${word(beyond)}`,
      `shapes ${shape(at)} ${shape(next)} ${touches(Math.max(at, next))}`,
      `touches ${touches(Math.max(at, next))}`,
      ...[1, 2, 3, 4].map((far) => `near ${word(at + far * step)}`),
      ...(known[next] ?? []).map((field) => `next seen ${field}`),
    ];
    return group(features.map((feature) => step + feature));
  };
  const openings = tokens.map((_, at) => edge(at, -1));
  const closings = tokens.map((_, at) => edge(at, 1));

  const candidates: Clues["candidates"] = [];
  for (let end = 1; end <= tokens.length; end++) {
    for (let start = Math.max(0, end - MAX_SPAN_TOKENS); start < end; start++) {
      const phrase = phraseOf(tokens, start, end);
      const seenAs = lexicon.ofValue(phrase);
      const shapes = tokens.slice(start, end).map((token) => token.shape);
      const whole = group([
        `label ${label}`,
        `length ${Math.min(end - start, 7)}`,
        `value ${phrase}`,
        `pattern ${shapes.filter((one, i) => one !== shapes[i - 1]).join(" ")}`,
        `between ${word(start - 1)} ${word(end)}`,
        `size ${Math.min(phrase.length, 12) >> 1}`,
        `ending ${phrase.slice(-2)}`,
        `around ${shape(start - 1)} ${shape(end)}`,
        `kinds ${[...new Set(shapes)].sort()}`,
        `roles ${[...new Set(roles.slice(start, end))].sort()}`,
        `known ${seenAs.length > 0}`,
        ...seenAs.map((field) => `known as ${field}`),
      ]);
      const uses = [whole, openings[start] ?? 0, closings[end - 1] ?? 0];
      candidates.push({ start, end, uses: uses.concat(inside.slice(start, end)) });
    }
  }
  return { length: tokens.length, fields, groups, candidates };
}
