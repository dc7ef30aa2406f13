import { hashOf, spread } from "../hash.js";
import { classOf, type Label } from "../labels.js";
import { fieldOf, leavesOf } from "../leaves.js";
import { bestSpans } from "./best-spans.js";
import { cluesOf } from "./clues.js";
import { createLexicon } from "./lexicon.js";
import { locate, tokenize } from "./sentence.js";
import { createTagger } from "./tagger.js";

/** The tagger is for requests, not documents. */
const MAX_TOKENS = 100;
/** Training reads this many tokens at most, this many times. */
const TRAINING_TOKENS = 8_000;
const EPOCHS = 10;

/** Learns which spans of a text fill which fields. A hint takes its labels from the row `like`. */
export function createHinter(texts: string[], outputs: unknown[], labels: Label[]) {
  const labelFields = new Set(labels.map(({ field }) => field));
  const fieldIds = new Map<string, number>();
  const fieldsByLabel = new Map<string, number[]>();

  const rows = texts.flatMap((text, row) => {
    const tokens = tokenize(text);
    if (tokens.length > MAX_TOKENS) return [];
    const values = leavesOf(outputs[row]).flatMap(({ path, value }) => {
      const name = fieldOf(path);
      const named = path.length > 0 && path.every((step) => typeof step === "string");
      if (typeof value !== "string" || !named || labelFields.has(name)) return [];
      const field = fieldIds.get(name) ?? fieldIds.size;
      fieldIds.set(name, field);
      return [{ field, text: value }];
    });
    const spans = locate(tokens, values);
    const label = classOf(labels, row);
    const fields = fieldsByLabel.get(label) ?? [];
    fields.push(...spans.map(({ field }) => field).filter((field) => !fields.includes(field)));
    fieldsByLabel.set(label, fields);
    return [{ tokens, spans, label, fields }];
  });
  if (rows.every(({ spans }) => spans.length === 0)) return () => undefined;

  const lexicon = createLexicon(rows);
  const tagger = createTagger();
  let budget = TRAINING_TOKENS;
  const lessons = shuffled(rows, 0)
    .filter(({ tokens }) => {
      budget -= tokens.length;
      return budget >= 0;
    })
    .map((row) => ({ clues: cluesOf(row, lexicon(row)), spans: row.spans }));
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const { clues, spans } of shuffled(lessons, epoch)) tagger.learn(clues, spans);
  }

  const names = [...fieldIds.keys()];
  return (text: string, like: number): unknown => {
    const tokens = tokenize(text);
    if (tokens.length > MAX_TOKENS) return undefined;
    const label = classOf(labels, like);
    const clues = cluesOf({ tokens, label, fields: fieldsByLabel.get(label) ?? [] }, lexicon());
    const spans = bestSpans(clues, tagger.score(clues));
    const quotes = spans.map(({ start, end, field }) => ({
      path: names[field]?.split("\0") ?? [],
      value: text.slice(tokens[start]?.from, tokens[end - 1]?.to),
    }));
    return fill(outputs[like], quotes, labelFields, []);
  };
}

/** `model` with only its labels and its objects kept, and with the quotes put in. */
function fill(
  model: unknown,
  quotes: { path: string[]; value: string }[],
  labelFields: Set<string>,
  path: string[],
): unknown {
  const quote = quotes.find((one) => one.path.length === path.length);
  if (quote) return quote.value;
  if (labelFields.has(fieldOf(path))) return model;
  const isObject = typeof model === "object" && model !== null && !Array.isArray(model);
  if (!isObject && quotes.length === 0) return undefined;

  const members = new Map(isObject ? Object.entries(model) : []);
  const filled = (key: string) => {
    const within = quotes.filter((one) => one.path[path.length] === key);
    return fill(members.get(key), within, labelFields, [...path, key]);
  };
  // Quotes come in the input's order, after whatever the model row has that is no quote.
  const quoted = quotes.flatMap((one) => one.path[path.length] ?? []);
  const keys = [...members.keys()].filter((key) => !quoted.includes(key)).concat(quoted);
  return Object.fromEntries(
    keys.map((key) => [key, filled(key)]).filter(([, v]) => v !== undefined),
  );
}

/** An order that looks random, and is the same on every run. */
function shuffled<T>(items: T[], seed: number): T[] {
  return items
    .map((item, i) => ({ item, order: spread(hashOf(`${i} ${seed} ${i}`)) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
