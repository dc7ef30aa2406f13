/** graphile-worker's own tables. A release that moves to a newer one adds a migration below. */
export const QUEUE_SCHEMA = "efi_queue";

/**
 * A database's format is the number of these that it has had. A released one never changes.
 * JSON is kept as text, since PostgreSQL's JSON types cannot read every string: NUL, for one.
 */
export const MIGRATIONS = [
  `
  CREATE SCHEMA IF NOT EXISTS efi;
  CREATE TABLE efi.marks (format int NOT NULL, seq bigint NOT NULL);
  INSERT INTO efi.marks VALUES (0, 0);

  CREATE TABLE efi.events (
    seq bigint PRIMARY KEY, time timestamptz NOT NULL, driver text NOT NULL, kind text NOT NULL,
    call text, subject text, audit boolean NOT NULL, data text NOT NULL
  );
  CREATE INDEX ON efi.events (kind, seq);
  CREATE INDEX ON efi.events (subject, seq) WHERE subject IS NOT NULL;
  CREATE INDEX ON efi.events (subject, kind, seq) WHERE subject IS NOT NULL;
  CREATE INDEX ON efi.events (time) WHERE NOT audit;

  -- What keeps a repeated write, or a repeated copy, from storing anything twice.
  CREATE TABLE efi.writers (id uuid PRIMARY KEY, batch bigint NOT NULL, time timestamptz NOT NULL);
  CREATE TABLE efi.copied (digest uuid PRIMARY KEY);

  CREATE TABLE efi.words (
    seq bigint PRIMARY KEY REFERENCES efi.events ON DELETE CASCADE, words text[] NOT NULL
  );
  CREATE INDEX ON efi.words USING gin (words);

  CREATE TABLE efi.hosts (
    id text PRIMARY KEY, expires timestamptz NOT NULL, announcement text, revision int NOT NULL
  );
  CREATE TABLE efi.calls (
    id text PRIMARY KEY, caller text NOT NULL, deadline timestamptz NOT NULL, request text NOT NULL,
    host text, host_name text, claim uuid, reply text
  );

  -- graphile-worker draws a number from this 32-bit sequence whenever jobs are added.
  ALTER TABLE ${QUEUE_SCHEMA}._private_tasks ALTER id SET CYCLE
  `,
];
