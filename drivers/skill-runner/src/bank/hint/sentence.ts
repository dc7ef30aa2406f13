import { TOKEN } from "../features.js";

export interface Token {
  word: string;
  /** Its kinds of character, such as "Aa" or "9". */
  shape: string;
  from: number;
  to: number;
}

/** Tokens `start` to `end` (exclusive) are the value of a field. */
export interface Span {
  start: number;
  end: number;
  field: number;
}

/** A text to tag, with its class and the fields that outputs of that class have. */
export interface Sentence {
  tokens: Token[];
  label: string;
  fields: number[];
}

export const MAX_SPAN_TOKENS = 16;

export function tokenize(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: token, index }) => ({
    word: token.normalize("NFKC").toLowerCase(),
    shape: token
      .replace(/[\p{Ll}\p{M}]+/gu, "a")
      .replace(/\p{Lu}/gu, "A")
      .replace(/A{3,}/g, "AA")
      .replace(/\p{N}/gu, "9")
      .replace(/\p{sc=Katakana}|ー/gu, "k")
      .replace(/\p{sc=Hiragana}/gu, "h")
      .replace(/\p{Lo}+/gu, "o"),
    from: index,
    to: index + token.length,
  }));
}

export function phraseOf(tokens: Token[], start: number, end: number): string {
  return tokens
    .slice(start, end)
    .map(({ word }) => word)
    .join(" ");
}

/** Finds each value among the tokens, longest first so that a short one is not found inside it. */
export function locate(tokens: Token[], values: { field: number; text: string }[]): Span[] {
  const spans: Span[] = [];
  for (const { field, text } of values.toSorted((a, b) => b.text.length - a.text.length)) {
    const words = tokenize(text).map(({ word }) => word);
    if (words.length === 0 || words.length > MAX_SPAN_TOKENS) continue;
    const start = tokens.findIndex(
      (_, at) =>
        words.every((word, i) => tokens[at + i]?.word === word) &&
        spans.every((span) => span.end <= at || at + words.length <= span.start),
    );
    if (start >= 0) spans.push({ start, end: start + words.length, field });
  }
  return spans;
}
