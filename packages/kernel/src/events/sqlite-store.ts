import type { Statement } from "better-sqlite3";
import { type Deferred, deferred } from "../deferred.js";
import { KernelError, messageOf } from "../kernel-error.js";
import { type Database, openDatabase } from "./database.js";
import type { Event, EventFilter, EventStore } from "./event.js";
import { filterSql } from "./filter-sql.js";
import { prune } from "./prune.js";
import { searchTextIndex, updateTextIndex } from "./text-index.js";

type Row = Omit<Event, "time" | "data" | "audit"> & { time: number; data: string; audit: number };
type Values = (string | number | null)[];

const ROWS_PER_INSERT = 64;

export function openSqliteStore(path: string): EventStore {
  const db = openDatabase(path);
  const write = createWriter(db);
  let batch: { rows: Values[]; committed: Deferred<void> } | undefined;

  function failure(cause: unknown): KernelError {
    if (cause instanceof KernelError) return cause;
    return new KernelError("log_failed", `The event log ${path}: ${messageOf(cause)}`, { cause });
  }

  /** Everything appended in one turn of the event loop shares a transaction. */
  function commit(): void {
    if (!batch) return;
    const { rows, committed } = batch;
    batch = undefined;
    try {
      write(rows);
      committed.resolve();
    } catch (cause) {
      committed.reject(failure(cause));
    }
  }

  function afterCommit<T>(work: () => Promise<T>): Promise<T> {
    commit();
    return work().catch((cause) => Promise.reject(failure(cause)));
  }

  return {
    append({ driver, kind, call, subject, audit, data }) {
      const row = [Date.now(), driver, kind, call, subject, Number(audit), JSON.stringify(data)];
      if (!batch) {
        batch = { rows: [], committed: deferred() };
        setImmediate(commit);
      }
      batch.rows.push(row);
      return batch.committed.promise;
    },
    read: (filter) => afterCommit(() => read(db, filter)),
    prune: (before) => afterCommit(() => prune(db, before)),
    async close() {
      commit();
      db.close();
    },
  };
}

function createWriter(db: Database): (rows: Values[]) => void {
  const firstSeq = "1 + max((SELECT pruned FROM marks), ifnull((SELECT max(seq) FROM events), 0))";
  const statements: Statement[] = [];

  function insert(rows: Values[]): void {
    statements[rows.length] ??= db.prepare(
      `INSERT INTO events (seq, time, driver, kind, call, subject, audit, data)
       VALUES ${rows.map((_, at) => `(${at === 0 ? firstSeq : "NULL"}, ?, ?, ?, ?, ?, ?, ?)`)}`,
    );
    statements[rows.length]?.run(...rows);
  }

  const insertInParts = db.transaction((rows: Values[]) => {
    for (let at = 0; at < rows.length; at += ROWS_PER_INSERT) {
      insert(rows.slice(at, at + ROWS_PER_INSERT));
    }
  }).immediate;
  // One statement is a transaction by itself.
  return (rows) => (rows.length > ROWS_PER_INSERT ? insertInParts : insert)(rows);
}

async function read(db: Database, filter: EventFilter): Promise<Event[]> {
  if (filter.text !== undefined) {
    await updateTextIndex(db);
    const best = await searchTextIndex(db, filter.text, filter);
    const bySeq = db.prepare<[number], Row>("SELECT * FROM events WHERE seq = ?");
    return best.flatMap((seq) => bySeq.all(seq)).map(toEvent);
  }
  const { condition, values, index } = filterSql(filter);
  const order = filter.order === "desc" ? "DESC" : "ASC";
  const rows = db.prepare<unknown[], Row>(
    `SELECT * FROM events ${index} WHERE ${condition} ORDER BY seq ${order} LIMIT ?`,
  );
  return Array.from(rows.iterate(values, filter.limit ?? -1), toEvent);
}

function toEvent({ seq, time, driver, kind, data, call, subject, audit }: Row): Event {
  const iso = new Date(time).toISOString();
  return { seq, time: iso, driver, kind, data: JSON.parse(data), call, subject, audit: !!audit };
}
