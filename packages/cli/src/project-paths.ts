import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The nearest folder at or above `start` that holds a reyn.yaml, or else `start` itself. */
export function findProjectDir(start = process.cwd()): string {
  for (let dir = resolve(start); ; dir = dirname(dir)) {
    if (existsSync(projectPaths(dir).config)) return dir;
    if (dir === dirname(dir)) return resolve(start);
  }
}

export function projectPaths(dir: string) {
  return {
    config: join(dir, "reyn.yaml"),
    events: join(dir, ".efi", "events.db"),
    state: join(dir, ".reyn"),
    projectSkills: join(dir, "reyn", "project"),
    localSkills: join(dir, "reyn", "local"),
  };
}

/** The event log's file, or the URL of a store that hosts share. */
export function storeOf(dir: string, config: { store?: string }): string {
  return process.env.EFI_STORE || (config.store ?? projectPaths(dir).events);
}
