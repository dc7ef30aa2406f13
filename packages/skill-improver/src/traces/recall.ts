import { ImproverError } from "../improver-error.js";
import { stringsOf } from "../json.js";
import type { Event, EventLog } from "../target.js";

const MAX_QUERY_LENGTH = 2000;
/** Without an index every event is read and searched, so only the newest are. */
const RAW_EVENTS = 10_000;

export interface RecallQuery {
  events: Pick<EventLog, "read"> & { hasTextIndex?: boolean };
  query: string;
  skill?: string;
  kind?: string | string[];
  limit?: number;
}

/** The events that hold any of the query's words, best first. */
export async function recall(request: RecallQuery): Promise<Event[]> {
  const { events, query, skill, kind, limit = 10 } = request;
  const terms = query.length <= MAX_QUERY_LENGTH ? termsOf(query) : [];
  if (terms.length === 0) {
    throw new ImproverError(
      "invalid_query",
      `A query needs at least one word, and at most ${MAX_QUERY_LENGTH} characters.`,
    );
  }
  const filter = { subject: skill, kind };
  if (events.hasTextIndex !== false) return events.read({ ...filter, text: query, limit });
  const raw = await events.read({ ...filter, order: "desc", limit: RAW_EVENTS });
  return rank(raw, terms).slice(0, limit);
}

/** Rare terms weigh most. The sort is stable, so equal matches stay newest first. */
function rank(events: Event[], terms: string[]): Event[] {
  const texts = events.map((event) => ({
    event,
    score: 0,
    text: fold(stringsOf(event.data).join(" ")),
  }));
  for (const term of terms) {
    const holders = texts.filter(({ text }) => text.includes(term));
    for (const holder of holders) holder.score += Math.log(1 + events.length / holders.length);
  }
  return texts
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ event }) => event);
}

/** The segmenter finds the words of Chinese and Japanese, which have no spaces between them. */
function termsOf(query: string): string[] {
  const segments = [...new Intl.Segmenter("und", { granularity: "word" }).segment(fold(query))];
  return [
    ...new Set(segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)),
  ];
}

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}
