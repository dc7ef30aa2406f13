/** Either side of a cut that makes another value: "Rome" of "Chrome", or "A-11" of "A-113". */
const INSIDE_WORD = /^(?!\p{Ll}\p{Lu})\p{sc=Latin}{2}$/u;
const INSIDE_NUMBER = /^\p{Nd}{2}$/u;

/** The request's own spelling of a value that it holds, perhaps in another letter case. */
export function quote(value: string, texts: string[]): string | undefined {
  const words = value.trim();
  if (!words) return undefined;
  if (texts.some((text) => findSpan(text, value, (same) => same))) return value;
  for (const text of texts) {
    const span = findSpan(text, words, lowerCase);
    if (span) return span;
  }
  return undefined;
}

/** A span may end inside a word, since endings inflect. */
function findSpan(text: string, value: string, fold: (text: string) => string) {
  const [folded, sought] = [fold(text), fold(value)];
  const around = (at: number) => text.charAt(at - 1) + text.charAt(at);
  for (let at = folded.indexOf(sought); at >= 0; at = folded.indexOf(sought, at + 1)) {
    const end = at + sought.length;
    const cuts = [around(at), around(end)].some((pair) => INSIDE_NUMBER.test(pair));
    if (!cuts && !INSIDE_WORD.test(around(at))) return text.slice(at, end);
  }
  return undefined;
}

/** Keeps every offset true: İ alone would grow in lower case. */
function lowerCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}
