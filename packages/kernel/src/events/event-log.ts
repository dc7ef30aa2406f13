import { setTimeout as sleep } from "node:timers/promises";
import { copyJson } from "../json.js";
import { KernelError, messageOf } from "../kernel-error.js";
import type { EventFilter, EventLog, EventStore, NewEvent, Redact } from "./event.js";

const POLL_MS = 50;
const PAGE = 1000;

export interface OpenEventLog extends EventLog {
  close(): Promise<void>;
}

/** Adds what every store shares: checks, redaction and following. */
export function createEventLog(store: EventStore, redact?: Redact): OpenEventLog {
  let closing: Promise<void> | undefined;

  function openStore(): EventStore {
    if (closing) throw new KernelError("closed", "The event log is closed.");
    return store;
  }

  return {
    // Not `async`, so that the events of one commit share its promise.
    append(event) {
      try {
        return openStore().append(prepare(event, redact));
      } catch (error) {
        return Promise.reject(error);
      }
    },

    async read(filter = {}) {
      return openStore().read(checkFilter(filter));
    },

    async *follow({ signal, after = 0, ...filter } = {}) {
      checkFilter({ ...filter, after });
      const ended = () => closing !== undefined || signal?.aborted;
      while (!ended()) {
        // The cursor moves to the newest event, matching or not, so nothing is scanned twice.
        const [newest] = await store.read({ after, order: "desc", limit: 1 });
        if (ended()) return;
        if (!newest) {
          await sleep(POLL_MS);
          continue;
        }
        const before = newest.seq + 1;
        const page = await store.read({ ...filter, after, before, order: "asc", limit: PAGE });
        for (const event of page) {
          if (signal?.aborted) return;
          yield event;
        }
        after = (page[PAGE - 1] ?? newest).seq;
      }
    },

    async prune({ before }) {
      if (!(before instanceof Date) || Number.isNaN(before.getTime())) {
        throw new KernelError("invalid_filter", "`before` must be a valid Date.");
      }
      return openStore().prune(before);
    },

    close() {
      closing ??= store.close();
      return closing;
    },
  };
}

function prepare(event: NewEvent, redact: Redact | undefined): Required<NewEvent> {
  const { driver, kind, call = null, subject = null, audit } = event;
  if (!isName(driver) || !isName(kind) || (subject !== null && typeof subject !== "string")) {
    throw new KernelError("invalid_event", "An event's driver, kind and subject must be strings.");
  }
  // The hook gets a copy, so it may change the data in place.
  let data = copyJson(event.data, "invalid_event", `The data of event ${kind}`);
  if (redact) {
    try {
      data = redact({ driver, kind, data });
      if (data instanceof Promise) throw new Error("it must return the data, not a promise");
    } catch (cause) {
      const message = `Event ${kind} was not stored, because \`redact\` failed: ${messageOf(cause)}`;
      throw new KernelError("log_failed", message, { cause });
    }
    data = copyJson(data, "invalid_event", "What `redact` returns");
  }
  return { driver, kind, data, call, subject, audit: audit === true };
}

function isName(value: unknown): boolean {
  return typeof value === "string" && value !== "";
}

function checkFilter(filter: EventFilter): EventFilter {
  for (const key of ["after", "before", "limit"] as const) {
    const value = filter[key];
    if (value !== undefined && !(Number.isSafeInteger(value) && value >= 0)) {
      throw new KernelError("invalid_filter", `\`${key}\` must be a whole number, not ${value}.`);
    }
  }
  return filter;
}
