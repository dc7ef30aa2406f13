import { existsSync } from "node:fs";
import { type EventLog, type EventStore, isUrl, openEventLog } from "../events/index.js";
import { KernelError } from "../kernel-error.js";
import { joinServer } from "./client.js";
import type { Flags } from "./config-file.js";
import { operationsOn, type Session } from "./operations.js";

type Work<T> = (session: Session) => Promise<T>;

/** Works with the server's kernel when one is up, and else with one that lasts for this command. */
export async function withSession<T>(flags: Flags, work: Work<T>, onlyLooks = false) {
  const session = (await joinServer(flags)) ?? (await ownSession(flags, onlyLooks));
  return work(session).finally(session.close);
}

/** For commands that only look, and so create no log. */
export function withView<T>(flags: Flags, work: Work<T>) {
  return withSession(flags, work, true);
}

/** Opens the log's file directly. Only a log in a server's memory is read through the socket. */
export async function withLog<T>(
  flags: Flags,
  follow: boolean,
  work: (log: EventLog) => Promise<T>,
) {
  const session = await joinServer(flags);
  const store = session?.server?.store ?? (await readConfig(flags)).options.store;
  const file = follow || isUrl(store) || existsSync(store) ? store : ":memory:";
  const log = openEventLog(session && store === ":memory:" ? storeOf(session) : file);
  return work(log).finally(() => Promise.all([log.close(), session?.close()]));
}

function storeOf({ read, prune, close }: Session): EventStore {
  const append = () => Promise.reject(new KernelError("forbidden", "This log is read-only."));
  return { append, read, prune: (before) => prune(before.getTime()), close };
}

// Loaded on demand: a command that a server answers needs neither zod nor the kernel.
async function readConfig(flags: Flags) {
  return (await import("./config-file.js")).readConfig(flags);
}

async function ownSession(flags: Flags, onlyLooks: boolean): Promise<Session> {
  const { createKernel } = await import("../kernel.js");
  const { options } = await readConfig(flags);
  const store = onlyLooks && !isUrl(options.store) ? ":memory:" : options.store;
  const kernel = await createKernel({ ...options, store });
  return { ...operationsOn(kernel), call: kernel.call, close: kernel.close };
}
