import { KernelError } from "../kernel-error.js";
import type { EventFilter } from "./event.js";
import { wordsOf } from "./words.js";

const MAX_WORDS = 1000;
const MATCHES_PER_WORD = 3000;
const MATCHES_PER_QUERY = 30_000;

/** The `seq` of the newest events that hold a word and pass the filter, newest first. */
type Matches = (
  word: string,
  bounds: { after: number; before: number; limit: number },
) => number[] | Promise<number[]>;

/**
 * The `seq` of each match, best first: rare words weigh more, and the newer event wins a tie.
 * Each word gives only its newest matches, so a common word cannot crowd out a rare one.
 */
export async function rankMatches(
  text: string,
  filter: EventFilter,
  newest: number,
  matches: Matches,
): Promise<number[]> {
  const words = wordsOf(text, "query");
  if (words.size > MAX_WORDS) {
    throw new KernelError("invalid_filter", `A text search takes ${MAX_WORDS} words at most.`);
  }
  const after = filter.after ?? 0;
  const before = Math.min(filter.before ?? Infinity, newest + 1);
  const limit = Math.min(MATCHES_PER_WORD, Math.ceil(MATCHES_PER_QUERY / words.size));

  const scores = new Map<number, number>();
  for (const word of words) {
    const seqs = await matches(word, { after, before, limit });
    const span = before - (seqs[limit - 1] ?? after);
    const weight = Math.log(1 + span / seqs.length);
    for (const seq of seqs) scores.set(seq, (scores.get(seq) ?? 0) + weight);
  }
  const ranked = [...scores].sort(([a, x], [b, y]) => y - x || b - a);
  return ranked.slice(0, filter.limit).map(([seq]) => seq);
}
