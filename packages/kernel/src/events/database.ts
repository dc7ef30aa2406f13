import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type Sqlite from "better-sqlite3";
import { isRecord } from "../is-record.js";
import { KernelError, messageOf } from "../kernel-error.js";

export type Database = Sqlite.Database;

const FORMAT = 1;
const BUSY_MS = 30_000;

/** Most events are the records of successful calls, and leaving them out spares a page a commit. */
export const INDEXED_KINDS = "kind <> 'call_completed'";

// `marks.pruned` keeps `seq` from being reused, as AUTOINCREMENT would at a write per commit.
const SCHEMA = `
  CREATE TABLE events (
    seq INTEGER PRIMARY KEY, time INTEGER NOT NULL, driver TEXT NOT NULL, kind TEXT NOT NULL,
    call TEXT, subject TEXT, audit INTEGER NOT NULL, data TEXT NOT NULL
  );
  CREATE INDEX by_kind ON events (kind) WHERE ${INDEXED_KINDS};
  CREATE INDEX by_subject ON events (subject) WHERE subject IS NOT NULL;
  CREATE INDEX by_subject_kind ON events (subject, kind) WHERE subject IS NOT NULL;
  CREATE TABLE marks (pruned INTEGER NOT NULL, indexed INTEGER NOT NULL);
  INSERT INTO marks VALUES (0, 0);
  CREATE VIRTUAL TABLE words USING fts5 (
    text, content = '', contentless_delete = 1, detail = none, tokenize = 'porter ascii'
  );
  PRAGMA user_version = ${FORMAT};
`;

export function openDatabase(path: string): Database {
  // `require` loads a CommonJS package in about half the time that `import` takes.
  const Database: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");
  let db: Database | undefined;
  try {
    if (path !== ":memory:") createFiles(path);
    db = new Database(path, { timeout: BUSY_MS });
    setUp(db, path);
    return db;
  } catch (cause) {
    db?.close();
    if (cause instanceof KernelError) throw cause;
    const advice = 'Choose another `store`, or ":memory:" where nothing can be written.';
    const message = `Cannot open the event log ${path}: ${messageOf(cause)}. ${advice}`;
    throw new KernelError("log_failed", message, { cause });
  }
}

function setUp(db: Database, path: string): void {
  const format = () => Number(db.pragma("user_version", { simple: true }));
  if (format() > FORMAT) {
    const message = `${path} is in log format ${format()}, and this kernel reads up to ${FORMAT}.`;
    throw new KernelError("newer_format", `${message} Upgrade @efi/kernel.`);
  }
  db.pragma("synchronous = NORMAL");
  // Always on, since merging the text index also frees pages that hold words.
  db.pragma("secure_delete = ON");
  // Each commit writes a whole page, and each checkpoint waits for the disk.
  db.pragma("page_size = 2048");
  db.pragma("wal_autocheckpoint = 4000");
  db.pragma(`journal_size_limit = ${16 * 2 ** 20}`);
  if (db.memory) db.pragma("temp_store = MEMORY");
  else switchToWal(db);
  if (format() === FORMAT) return;
  db.transaction(() => format() === FORMAT || db.exec(SCHEMA)).immediate();
}

/** SQLite skips its busy handler when two processes change the journal mode at once. */
function switchToWal(db: Database): void {
  const deadline = Date.now() + BUSY_MS;
  for (;;) {
    try {
      db.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (!hasCode(error, "SQLITE_BUSY") || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** Events hold users' data, so the log is private, and the kernel's own folder stays out of git. */
function createFiles(path: string): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true });
  if (createNew(path, "", 0o600) && basename(folder) === ".efi") {
    createNew(join(folder, ".gitignore"), "*\n");
  }
}

/** An existing file is left unopened: closing it would drop this process's SQLite locks on it. */
function createNew(path: string, content: string, mode?: number): boolean {
  try {
    writeFileSync(path, content, { flag: "wx", mode });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

function hasCode(error: unknown, code: string): boolean {
  return isRecord(error) && String(error.code).startsWith(code);
}
