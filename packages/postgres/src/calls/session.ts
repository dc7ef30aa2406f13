import pg from "pg";
import type { Database } from "../database/database.js";

/**
 * The one connection that a kernel keeps to itself. It hears notices, and carries the heartbeat,
 * which therefore never waits behind other work and also shows when notices have stopped.
 */
export function openSession(db: Database, channels: Record<string, (payload: string) => void>) {
  const listen = Object.keys(channels).map((name) => `LISTEN ${pg.escapeIdentifier(name)};`);
  // A pool of one replaces its connection when that breaks, and lets an idle process exit.
  const session = new pg.Pool({
    ...db.config,
    max: 1,
    idleTimeoutMillis: 0,
    allowExitOnIdle: true,
    query_timeout: db.reconnectMs,
    onConnect: (client) => client.query(listen.join("")),
  });
  const ignore = () => {};
  return session.on("error", ignore).on("connect", (client) => {
    client.on("error", ignore);
    client.on("notification", ({ channel, payload }) => channels[channel]?.(payload ?? ""));
  });
}
