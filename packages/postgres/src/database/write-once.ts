import { randomUUID } from "node:crypto";

/**
 * A connection can break after a commit and before its answer, and then the statement is sent
 * again. This part of it has a row only the first time. Its two values come from `numberWrites`.
 */
export const firstTime = (writer: string, batch: string) => `
  first_time AS (
    INSERT INTO efi.writers VALUES (${writer}, ${batch}, now())
    ON CONFLICT (id) DO UPDATE SET batch = ${batch}, time = now() WHERE writers.batch < ${batch}
    RETURNING id
  )`;

/** For a writer that makes one write at a time. */
export function numberWrites(): () => [writer: string, batch: number] {
  const writer = randomUUID();
  let batches = 0;
  return () => [writer, ++batches];
}
