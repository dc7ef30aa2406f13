import type { Database } from "../database/database.js";

const BATCH = 5000;

const PRUNE = `
  WITH dropped AS (
    DELETE FROM efi.events WHERE seq = ANY (ARRAY(
      SELECT seq FROM efi.events WHERE time < $1 AND NOT audit ORDER BY time LIMIT ${BATCH}
    )) RETURNING seq
  ) SELECT count(*)::int FROM dropped`;

/** Works in short transactions, so that no host waits for it. */
export async function prune(db: Database, before: Date): Promise<number> {
  for (let dropped = 0; ; ) {
    const [batch] = await db.query<{ count: number }>(PRUNE, [before]);
    if (!batch?.count) return dropped;
    dropped += batch.count;
  }
}
