import { existsSync, readFileSync } from "node:fs";
import { type EventLog, isUrl, openEventLog } from "@efi/kernel/events";
import { projectPaths, storeOf } from "./project-paths.js";

/** Opens a project's log with no kernel. Reading a project that has none creates none. */
export async function withEventLog<T>(dir: string, work: (events: EventLog) => Promise<T>) {
  const store = storeOf(dir, await storeSetting(dir));
  const events = openEventLog(isUrl(store) || existsSync(store) ? store : ":memory:");
  try {
    return await work(events);
  } finally {
    await events.close();
  }
}

/** Loading the configuration's parsers would double the time of a quick command. */
async function storeSetting(dir: string): Promise<{ store?: string }> {
  const file = projectPaths(dir).config;
  const maySet = existsSync(file) && /\bstore["']?\s*:/i.test(readFileSync(file, "utf8"));
  return maySet ? (await import("./config.js")).loadConfig(dir) : {};
}
