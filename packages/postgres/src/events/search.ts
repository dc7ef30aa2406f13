import { type Event, type EventFilter, rankMatches, wordsIn } from "@efi/kernel/store";
import type { Database } from "../database/database.js";
import { filterSql } from "./filter-sql.js";
import { type Row, toEvent } from "./row.js";

const BATCH = 1000;
const ANALYZE_AFTER = 10_000;

/** The stemmer gives nothing for a stop word. An index entry cannot be of any length. */
const stem = (word: string) => `left(
  CASE WHEN ${word} ~ '^[a-z]+$' THEN coalesce((ts_lexize('english_stem', ${word}))[1], ${word})
  ELSE ${word} END, 200)`;

// The lock skips an event that is being pruned. Another host may index the same batch meanwhile.
const INDEX = `
  INSERT INTO efi.words
  SELECT seq, ARRAY(SELECT ${stem("word")} FROM unnest(string_to_array(text, ' ')) AS word)
  FROM unnest($1::bigint[], $2::text[]) AS entry (seq, text) JOIN efi.events USING (seq)
  ORDER BY seq FOR KEY SHARE OF events ON CONFLICT DO NOTHING`;

export async function search(db: Database, text: string, filter: EventFilter): Promise<Event[]> {
  const newest = await updateIndex(db);
  const best = await rankMatches(text, filter, newest, async (word, { limit, ...bounds }) => {
    const { condition, values } = filterSql({ ...filter, ...bounds });
    const rows = await db.query<{ seq: string }>(
      `SELECT seq FROM efi.words JOIN efi.events USING (seq)
       WHERE ${condition} AND words @> ARRAY[${stem(`$${values.length + 1}::text`)}]
       ORDER BY seq DESC LIMIT ${limit}`,
      [...values, word],
    );
    return rows.map(({ seq }) => Number(seq));
  });
  const rows = await db.query<Row>(
    `SELECT events.* FROM unnest($1::bigint[]) WITH ORDINALITY AS best (seq, place)
     JOIN efi.events USING (seq) ORDER BY place`,
    [best],
  );
  return rows.map(toEvent);
}

/** Indexes the events that came since the last search, so that calls never pay for the index. */
async function updateIndex(db: Database): Promise<number> {
  const [mark] = await db.query<{ seq: string }>("SELECT seq FROM efi.marks");
  for (let indexed = 0; ; indexed += BATCH) {
    const rows = await db.query<Pick<Row, "seq" | "data">>(
      `SELECT seq, data FROM efi.events
       WHERE seq > (SELECT coalesce(max(seq), 0) FROM efi.words) AND seq <= $1
       ORDER BY seq LIMIT ${BATCH}`,
      [mark?.seq],
    );
    if (rows.length === 0) {
      // The planner must know the common words, or it would fetch every match of each.
      if (indexed > ANALYZE_AFTER) await db.query("ANALYZE efi.words, efi.events");
      return Number(mark?.seq);
    }
    const texts = rows.map(({ data }) => [...wordsIn(JSON.parse(data))].join(" "));
    await db.query(INDEX, [rows.map(({ seq }) => seq), texts]);
  }
}
