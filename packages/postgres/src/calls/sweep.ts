import type { Database } from "../database/database.js";
import { QUEUE_SCHEMA as queue } from "../database/migrations.js";

/** Clears up after kernels that died. Any kernel may, at any time. */
export async function sweep(db: Database, hostMs: number): Promise<void> {
  await db.query("DELETE FROM efi.calls WHERE caller NOT IN (SELECT id FROM efi.hosts)");
  // graphile-worker would keep a dead host's jobs locked for four hours. Unlocking a live host's
  // does no harm: a job whose call has been claimed ends as soon as it is handed out again.
  await db.query(
    `SELECT ${queue}.force_unlock_workers(ARRAY(
       SELECT DISTINCT locked_by FROM ${queue}.jobs WHERE locked_at < now() - $1 * interval '1 ms'
     ))`,
    [hostMs],
  );
  await db.query(
    `SELECT FROM ${queue}.complete_jobs(ARRAY(
       SELECT id FROM ${queue}.jobs WHERE NOT EXISTS (SELECT FROM efi.calls WHERE calls.id = key)
     ))`,
  );
  // A writer's row matters only while it may still repeat its last batch.
  await db.query("DELETE FROM efi.writers WHERE time < now() - interval '7 days'");
}
