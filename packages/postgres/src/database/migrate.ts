import { KernelError } from "@efi/kernel/store";
import type pg from "pg";
import { MIGRATIONS, QUEUE_SCHEMA } from "./migrations.js";

/** The key of the advisory lock: "efi" in ASCII. */
const LOCK = 0x656669;

/** Brings the schema up to date. Of several hosts that start at once, one does and the rest wait. */
export async function migrate(pool: pg.Pool, label: string): Promise<void> {
  const client = await pool.connect();
  let isLocked = false;
  try {
    if ((await formatOf(client, label)) === MIGRATIONS.length) return;
    await refuseNarrowEncoding(client, label);
    isLocked = true;
    await client.query("SELECT pg_advisory_lock($1)", [LOCK]);
    const done = await formatOf(client, label);
    const { runMigrations } = await import("graphile-worker");
    await runMigrations({ pgPool: pool, schema: QUEUE_SCHEMA });
    for (const [at, sql] of MIGRATIONS.entries()) {
      // Statements that are sent as one text run as one transaction.
      if (at >= done) await client.query(`${sql}; UPDATE efi.marks SET format = ${at + 1}`);
    }
  } finally {
    // Ending the connection frees the lock, whatever went wrong.
    client.release(isLocked);
  }
}

async function formatOf(client: pg.PoolClient, label: string): Promise<number> {
  const exists = "SELECT FROM pg_tables WHERE schemaname = 'efi' AND tablename = 'marks'";
  if (!(await client.query(exists)).rowCount) return 0;
  const [{ format }] = (await client.query("SELECT format FROM efi.marks")).rows;
  if (format <= MIGRATIONS.length) return format;
  const message = `${label} is in format ${format}, and this release reads up to ${MIGRATIONS.length}.`;
  throw new KernelError("newer_format", `${message} Upgrade @efi/postgres.`);
}

/** SQL_ASCII stores any bytes as they come, so it will do. */
async function refuseNarrowEncoding(client: pg.PoolClient, label: string): Promise<void> {
  const [{ server_encoding }] = (await client.query("SHOW server_encoding")).rows;
  if (server_encoding === "UTF8" || server_encoding === "SQL_ASCII") return;
  const message = `${label} is in ${server_encoding}, which cannot hold every text.`;
  throw new KernelError("invalid_options", `${message} Create it with ENCODING 'UTF8'.`);
}
