import { existsSync } from "node:fs";
import { type EventLog, openEventLog } from "@efi/kernel/events";
import { projectPaths } from "./project-paths.js";

/** Opens a project's log with no kernel. Reading a project that has none creates none. */
export async function withEventLog<T>(dir: string, work: (events: EventLog) => Promise<T>) {
  const path = projectPaths(dir).events;
  const events = openEventLog(existsSync(path) ? path : ":memory:");
  try {
    return await work(events);
  } finally {
    await events.close();
  }
}
