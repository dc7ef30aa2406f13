// Scripts that put no spaces between words, or that join particles to them.
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{sc=${script}}`)
  .join("");
const RUN = `([${UNSPACED}ー]+)|(?:(?![${UNSPACED}ー])[\\p{L}\\p{N}\\p{M}])+`;
let runs: RegExp | undefined;

/**
 * The distinct words of a text, folded in case, width and accents. Unspaced text is cut into
 * overlapping pairs of characters. The index takes each character too, for one-character queries.
 */
export function wordsOf(text: string, use: "index" | "query"): Set<string> {
  if (!/[\u0080-\uffff]/.test(text)) return new Set(text.toLowerCase().match(/[a-z0-9]+/g));
  runs ??= new RegExp(RUN, "gu");
  const folded = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
  const words = new Set<string>();
  for (const [run, unspaced] of folded.matchAll(runs)) {
    if (!unspaced) {
      words.add(run);
      continue;
    }
    const characters = [...run];
    characters.forEach((character, at) => {
      if (use === "index" || characters.length === 1) words.add(character);
      if (at > 0) words.add(characters[at - 1] + character);
    });
  }
  return words;
}

/** What an event's data is found by. */
export function wordsIn(data: unknown): Set<string> {
  return wordsOf(stringsOf(data).join(" "), "index");
}

function stringsOf(data: unknown): string[] {
  if (typeof data === "string") return [data];
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(stringsOf) : [];
}
