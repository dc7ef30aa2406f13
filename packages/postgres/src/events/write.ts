import { createHash } from "node:crypto";
import { type Event, KernelError, type NewEvent } from "@efi/kernel/store";
import { batch } from "../batch.js";
import type { Database } from "../database/database.js";
import { firstTime, numberWrites } from "../database/write-once.js";
import { type Row, toRow } from "./row.js";

/** A B-tree entry takes at most 2,704 bytes. */
const INDEXED_BYTES = 2000;

/**
 * Numbers come from one row, whose lock is held until the commit. So events become visible in
 * the order of their `seq`, which a sequence would not ensure, and a cursor can skip none.
 * `guard` leaves the rows that are not stored yet in `fresh`. They keep their `seq` if they can.
 */
const insert = (guard: string) => `
  WITH given AS (
    SELECT * FROM json_populate_recordset(NULL::efi.events, $1)
  ), ${guard}, mark AS (
    UPDATE efi.marks SET seq = greatest(seq + 1, first) + last - first
    FROM (SELECT min(seq) AS first, max(seq) AS last FROM fresh) AS span WHERE first IS NOT NULL
    RETURNING seq - last AS shift
  ), stored AS (
    INSERT INTO efi.events
    SELECT seq + shift, time, driver, kind, call, subject, audit, data FROM fresh, mark
  )
  SELECT count(*)::int FROM fresh`;

const APPEND = insert(`${firstTime("$2", "$3")}, fresh AS (SELECT given.* FROM given, first_time)`);

const COPY = insert(`
  unseen AS (
    INSERT INTO efi.copied SELECT unnest($2::uuid[]) ON CONFLICT DO NOTHING RETURNING digest
  ), fresh AS (
    SELECT given.* FROM given
    JOIN unnest($2::uuid[], $3::bigint[]) AS known (digest, seq) USING (seq) JOIN unseen USING (digest)
  )`);

export function createWriter(db: Database) {
  const nextWrite = numberWrites();
  const rows = batch(async (items: Row[]) => {
    const numbered = items.map((row, at) => ({ ...row, seq: at + 1 }));
    await db.query({ name: "append", text: APPEND }, [JSON.stringify(numbered), ...nextWrite()]);
  });

  return {
    append(event: Required<NewEvent>): Promise<void> {
      const row = checked(toRow({ ...event, seq: 0, time: new Date().toISOString() }));
      return rows.add(row, row.data.length);
    },
    settled: rows.settled,
  };
}

export async function copyEvents(db: Database, events: Event[]): Promise<number> {
  const rows = events.map(toRow).map(checked);
  const digestOf = (row: Row) => createHash("sha256").update(JSON.stringify(row)).digest("hex");
  const digests = rows.map((row) => digestOf(row).slice(0, 32));
  const values = [JSON.stringify(rows), digests, rows.map(({ seq }) => seq)];
  const [result] = await db.query<{ count: number }>(COPY, values);
  return result?.count ?? 0;
}

/** Refused here, such an event fails alone and not with its whole batch. */
function checked(row: Row): Row {
  if (Buffer.byteLength(row.kind + (row.subject ?? "")) <= INDEXED_BYTES) return row;
  const message = `An event's kind and subject may take ${INDEXED_BYTES} bytes together`;
  throw new KernelError("invalid_event", `${message}: ${row.kind.slice(0, 100)} has more.`);
}
