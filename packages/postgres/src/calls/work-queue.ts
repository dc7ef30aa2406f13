import type pg from "pg";
import type { Database } from "../database/database.js";
import { QUEUE_SCHEMA } from "../database/migrations.js";

/** Notices wake the workers. Polling covers the time in which none can arrive. */
const POLL_MS = 1000;

export interface WorkOptions {
  host: string;
  lanes: string[];
  concurrency: number;
  take(call: string): Promise<void>;
}

/** Takes the jobs of some lanes, and those for this host alone. Returns the way to stop. */
export async function workQueue(db: Database, { host, lanes, concurrency, take }: WorkOptions) {
  // Loaded late, since a kernel that only calls has no use for it.
  const { Logger, runTaskList } = await import("graphile-worker");
  const task = (payload: unknown) => take((payload as { id: string }).id);
  const options = {
    schema: QUEUE_SCHEMA,
    concurrency,
    pollInterval: POLL_MS,
    forbiddenFlags: [host],
    noHandleSignals: true,
    logger: new Logger(() => () => {}),
  };
  const tasks = Object.fromEntries([host, ...lanes].map((name) => [name, task]));
  const workers = runTaskList(options, tasks, patientPool(db));
  return async () => workers.gracefulShutdown();
}

/**
 * graphile-worker 0.17 does not await the statement that completes a job, so an outage at that
 * moment would end the process. Here its statements wait the outage out, and end quietly when
 * the database is closed. Only its listener, which asks with a callback, gets a real connection.
 */
function patientPool(db: Database): pg.Pool {
  const client = {
    query: async (query: pg.QueryConfig) => ({
      rows: await db.query(query, query.values, { patient: true }).catch(() => []),
    }),
    release() {},
  };
  const connect = (listener?: Parameters<pg.Pool["connect"]>[0]) =>
    listener ? db.pool.connect(listener) : Promise.resolve(client);
  return { connect } as pg.Pool;
}
