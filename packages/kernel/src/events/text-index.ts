import { setImmediate as breathe } from "node:timers/promises";
import type { Database } from "./database.js";
import type { EventFilter } from "./event.js";
import { filterSql } from "./filter-sql.js";
import { rankMatches } from "./rank-matches.js";
import { wordsIn } from "./words.js";

const BATCH_EVENTS = 5000;
const BATCH_CHARACTERS = 4_000_000;

interface Row {
  seq: number;
  kind: string;
  subject: string | null;
  data: string;
}

/** Indexes the events that came since the last search, in batches that let writers in between. */
export async function updateTextIndex(db: Database): Promise<void> {
  const mark = db.prepare<[], number>("SELECT indexed FROM marks").pluck();
  const moveMark = db.prepare("UPDATE marks SET indexed = ? WHERE indexed = ?");
  const insert = db.prepare("INSERT INTO words (rowid, text) VALUES (?, ?)");
  const rows = db.prepare<[number, number], Row>(
    "SELECT seq, kind, subject, data FROM events WHERE seq > ? AND seq <= ? ORDER BY seq",
  );
  const end = newestSeq(db);

  for (let from = mark.get() ?? 0; from < end; from = mark.get() ?? 0) {
    const batch: [seq: number, text: string][] = [];
    let characters = 0;
    let to = end;
    for (const row of rows.iterate(from, end)) {
      batch.push([row.seq, entryFor(row)]);
      characters += row.data.length;
      if (batch.length < BATCH_EVENTS && characters < BATCH_CHARACTERS) continue;
      to = row.seq;
      break;
    }
    db.transaction(() => {
      // No change means that another process indexed this batch meanwhile.
      if (moveMark.run(to, from).changes > 0) for (const entry of batch) insert.run(entry);
    }).immediate();
    await breathe();
  }
}

/** FTS5's own `bm25` is no use here, as it counts every match in the log. */
export function searchTextIndex(db: Database, text: string, filter: EventFilter) {
  const { condition, values } = filterSql(filter);
  const scope = scopeOf(filter);
  const matches = db
    .prepare<unknown[], number>(
      `SELECT seq FROM words CROSS JOIN events ON seq = words.rowid
       WHERE words MATCH ? AND words.rowid > ? AND words.rowid < ? AND ${condition}
       ORDER BY words.rowid DESC LIMIT ?`,
    )
    .pluck();
  return rankMatches(text, filter, newestSeq(db), (word, { after, before, limit }) =>
    // FTS5 narrows its scan only for bounds that are bound as integers.
    matches.all(`"${word}"${scope}`, BigInt(after), BigInt(before), values, BigInt(limit)),
  );
}

function newestSeq(db: Database): number {
  return db.prepare<[], number | null>("SELECT max(seq) FROM events").pluck().get() ?? 0;
}

function entryFor({ kind, subject, data }: Row): string {
  const words = wordsIn(JSON.parse(data));
  return [tag("k", kind), subject === null ? "" : tag("s", subject), ...words].join(" ");
}

/** Kind and subject are indexed as words, so FTS5 skips other events without reading them. */
function scopeOf({ kind, subject }: EventFilter): string {
  const kinds = [kind ?? []].flat().map((name) => tag("k", name));
  const ofKinds = kinds.length > 0 ? ` AND (${kinds.join(" OR ")})` : "";
  return subject === undefined ? ofKinds : `${ofKinds} AND ${tag("s", subject)}`;
}

/** No word of a text or a query holds a `§`. Tags may collide, as the filter is applied again. */
function tag(field: string, name: string): string {
  return `§${field}${name.replace(/[^a-z0-9\u0080-\uffff]/gi, "")}§`;
}
