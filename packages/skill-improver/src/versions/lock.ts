import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "better-sqlite3";
import { ImproverError } from "../improver-error.js";
import { makeFolder } from "../permissions/atomic-file.js";

/**
 * Runs `work` alone. Node has no file locks, but SQLite's are the operating system's, so this one
 * dies with its process and can never go stale. The database stays empty.
 */
export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  { waitMs = 60_000 } = {},
): Promise<T> {
  const { default: Sqlite } = await import("better-sqlite3");
  await makeFolder(dirname(path));
  // SQLite's own waiting would block the event loop, and with it a holder in this process.
  const database = new Sqlite(path, { timeout: 0 });
  try {
    const deadline = Date.now() + waitMs;
    while (!tryLock(database)) {
      if (Date.now() >= deadline) {
        throw new ImproverError("locked", `Another process holds ${path}. Try again when it ends.`);
      }
      await sleep(5 + Math.random() * 20);
    }
    return await work();
  } finally {
    database.close();
  }
}

function tryLock(database: Database): boolean {
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return true;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "SQLITE_BUSY") return false;
    throw error;
  }
}
