import type { EventStore, Redact } from "./event.js";
import { createEventLog, type OpenEventLog } from "./event-log.js";
import { isUrl, openSharedStore } from "./shared-store.js";
import { openSqliteStore } from "./sqlite-store.js";

export { KernelError } from "../kernel-error.js";
export type * from "./event.js";
export { isUrl, type OpenEventLog };

export const DEFAULT_STORE = ".efi/events.db";

/** The log alone, with no drivers. `store` is a SQLite file, `":memory:"`, a URL or another store. */
export function openEventLog(
  store: string | EventStore = DEFAULT_STORE,
  options: { redact?: Redact } = {},
): OpenEventLog {
  return createEventLog(openStore(store), options.redact);
}

function openStore(store: string | EventStore): EventStore {
  if (typeof store !== "string") return store;
  return isUrl(store) ? onceOpen(openSharedStore(store)) : openSqliteStore(store);
}

/** A store that failed to open fails each use, and has nothing to close. */
function onceOpen(opening: Promise<EventStore>): EventStore {
  const opened = opening.catch(() => undefined);
  return {
    append: async (event) => (await opening).append(event),
    read: async (filter) => (await opening).read(filter),
    prune: async (before) => (await opening).prune(before),
    close: async () => (await opened)?.close(),
  };
}
