import { setImmediate as breathe } from "node:timers/promises";
import type { Database } from "./database.js";

const BATCH = 5000;
const MERGE_PAGES = 500;

/** Works in short transactions, so that calls in this process and in others go on meanwhile. */
export async function prune(db: Database, before: Date): Promise<number> {
  const expired = db
    .prepare<[number, number], number>(
      `SELECT seq FROM events WHERE seq > ? AND time < ? AND NOT audit ORDER BY seq LIMIT ${BATCH}`,
    )
    .pluck();
  const listed = "(SELECT value FROM json_each(?))";
  const dropEvents = db.prepare(`DELETE FROM events WHERE seq IN ${listed}`);
  const dropWords = db.prepare(`DELETE FROM words WHERE rowid IN ${listed}`);
  const moveMark = db.prepare("UPDATE marks SET pruned = max(pruned, ?)");
  let dropped = 0;

  const drop = db.transaction((seqs: number[]) => {
    dropped += dropEvents.run(JSON.stringify(seqs)).changes;
    dropWords.run(JSON.stringify(seqs));
    moveMark.run(seqs.at(-1));
  }).immediate;

  for (let seqs = expired.all(0, before.getTime()); seqs.length > 0; ) {
    drop(seqs);
    await breathe();
    seqs = expired.all(Math.max(...seqs), before.getTime());
  }
  if (dropped > 0) await erase(db);
  return dropped;
}

/** Dropped text lingers in the text index until that is merged, and in the write-ahead log. */
async function erase(db: Database): Promise<void> {
  const merge = db.prepare("INSERT INTO words (words, rank) VALUES ('merge', ?)");
  const changes = db.prepare<[], number>("SELECT total_changes()").pluck();
  // FTS5's recipe: a negative count starts a full merge, and under two changes means that it is done.
  for (let pages = -MERGE_PAGES; ; pages = MERGE_PAGES) {
    const before = changes.get() ?? 0;
    merge.run(BigInt(pages));
    if ((changes.get() ?? 0) - before < 2) break;
    await breathe();
  }
  db.pragma("wal_checkpoint(TRUNCATE)");
}
