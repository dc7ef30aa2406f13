import { QUEUE_SCHEMA as queue } from "../database/migrations.js";
import { firstTime } from "../database/write-once.js";

/*
 * A call is a row of efi.calls, and a job in the queue that points to it. The queue decides who
 * is handed the job, at least once. The claim on the row makes it run at most once.
 * $1 is always the id of the kernel that runs the statement.
 */

/** A kernel hears of its replies, and of cancellations, on channels that end in its id. */
export const REPLIES = "efi_reply_";
export const CANCELS = "efi_cancel_";

export interface Cancel {
  id: string;
  code?: string;
  message?: string;
}

const named = (name: string, text: string) => ({ name, text });

export const CALLS = {
  // A job's task is its lane, or the one host that it is for, which then takes it first. Its flags
  // are the hosts that must leave it alone.
  send: named(
    "send",
    `WITH given AS (
       SELECT * FROM ROWS FROM (json_to_recordset($2)
         AS (id text, ms float, request text, lane text, "only" text, avoid text[])) WITH ORDINALITY
     ), ${firstTime("$3", "$4")}, stored AS (
       INSERT INTO efi.calls
       SELECT given.id, $1, now() + ms * interval '1 ms', request FROM given, first_time RETURNING id
     ), jobs AS (
       SELECT array_agg((
         coalesce("only", lane), json_build_object('id', id), NULL,
         now() - interval '1 ms' + ordinality * interval '1 us',
         NULL, id, -("only" IS NOT NULL)::int, avoid
       )::${queue}.job_spec) AS specs FROM given JOIN stored USING (id) HAVING count(*) > 0
     )
     SELECT count(*) FROM jobs, ${queue}.add_jobs(specs)`,
  ),

  // The token lets a claim whose answer was lost be made again.
  claim: named(
    "claim",
    `UPDATE efi.calls SET host = $1, host_name = $2, claim = $3
     WHERE id = ANY ($4) AND (claim IS NULL OR claim = $3)
     RETURNING id, request, greatest(0, extract(epoch FROM deadline - now()) * 1000)::float AS ms`,
  ),

  reply: named(
    "reply",
    `UPDATE efi.calls SET reply = given.reply FROM json_to_recordset($2) AS given (id text, reply text)
     WHERE calls.id = ANY ($3) AND calls.id = given.id AND host = $1
     RETURNING pg_notify('${REPLIES}' || caller, calls.id)`,
  ),

  readReplies: named(
    "read replies",
    `SELECT id, host, host_name, reply FROM efi.calls
     WHERE caller = $1 AND id = ANY ($2) AND reply IS NOT NULL`,
  ),

  // Ends a call in any state: it leaves the queue, or its host is told to stop.
  drop: named(
    "drop",
    `DELETE FROM efi.calls USING json_array_elements($2) AS cancel
     WHERE caller = $1 AND id = ANY ($3) AND id = cancel ->> 'id'
     RETURNING CASE WHEN host IS NULL THEN (${queue}.remove_job(id)).id END,
       CASE WHEN host IS NOT NULL AND reply IS NULL THEN pg_notify('${CANCELS}' || host, cancel::text) END`,
  ),

  // Takes back only those that no host has begun.
  recall: named(
    "recall",
    `DELETE FROM efi.calls WHERE caller = $1 AND id = ANY ($2) AND host IS NULL
     RETURNING id, (${queue}.remove_job(id)).id AS job`,
  ),

  review: named(
    "review",
    `SELECT calls.id, host, host_name, reply IS NOT NULL AS answered,
       host IS NOT NULL AND hosts.id IS NULL AS lost
     FROM efi.calls LEFT JOIN efi.hosts ON hosts.id = host WHERE caller = $1`,
  ),

  stillWanted: named("still wanted", "SELECT id FROM efi.calls WHERE host = $1 AND id = ANY ($2)"),
};
