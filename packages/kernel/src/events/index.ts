import type { EventStore, Redact } from "./event.js";
import { createEventLog, type OpenEventLog } from "./event-log.js";
import { openSqliteStore } from "./sqlite-store.js";

export { KernelError } from "../kernel-error.js";
export type * from "./event.js";
export type { OpenEventLog };

export const DEFAULT_STORE = ".efi/events.db";

/** The log alone, with no drivers. `store` is a SQLite file, `":memory:"` or another store. */
export function openEventLog(
  store: string | EventStore = DEFAULT_STORE,
  options: { redact?: Redact } = {},
): OpenEventLog {
  return createEventLog(typeof store === "string" ? openSqliteStore(store) : store, options.redact);
}
