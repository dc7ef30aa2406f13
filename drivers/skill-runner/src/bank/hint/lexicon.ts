import { phraseOf, type Span, type Token } from "./sentence.js";

interface Tagged {
  tokens: Token[];
  spans: Span[];
}

/** The fields that a value or word has filled. A word outside every value has filled field -1. */
export interface Lexicon {
  ofValue(phrase: string): number[];
  ofWord(word: string): number[];
}

/**
 * Gives what the bank knows, less what only the row `without` taught it. A tagger that was trained
 * with each row's own values in view would learn that every value is a known one.
 */
export function createLexicon(rows: Tagged[]): (without?: Tagged) => Lexicon {
  // Text, then field, then the one row that has the pair, or null when several do.
  type Table = Map<string, Map<number, Tagged | null>>;
  const values: Table = new Map();
  const words: Table = new Map();

  for (const row of rows) {
    const note = (table: Table, text: string, field: number) => {
      const fields = table.get(text) ?? new Map<number, Tagged | null>();
      const shared = fields.has(field) && fields.get(field) !== row;
      table.set(text, fields.set(field, shared ? null : row));
    };
    for (const { start, end, field } of row.spans) {
      note(values, phraseOf(row.tokens, start, end), field);
    }
    row.tokens.forEach(({ word }, at) => {
      note(words, word, row.spans.find(({ start, end }) => start <= at && at < end)?.field ?? -1);
    });
  }

  return (without) => {
    const lookUp = (table: Table) => (text: string) =>
      [...(table.get(text) ?? [])].filter(([, row]) => row !== without).map(([field]) => field);
    return { ofValue: lookUp(values), ofWord: lookUp(words) };
  };
}
