export interface SavedVersion {
  version: number;
  hash: string;
  saved_at: string;
  note: string;
  /** The version that was live when this one was made, and where a plain rollback leads. */
  parent: number | null;
  extension: string;
}

export interface History {
  /** The skill's file, relative to the project. */
  file: string;
  current: number | null;
  /** The highest number ever given out. */
  last: number;
  /** Oldest first. */
  versions: SavedVersion[];
}

export function findVersion(history: History, number: number | null): SavedVersion | undefined {
  return history.versions.find(({ version }) => version === number);
}

/** The history with one more version, which is the current one. */
export function withNewVersion(
  history: History,
  entry: Omit<SavedVersion, "version" | "parent">,
): History {
  const live = findVersion(history, history.current);
  // A second snapshot of the same bytes takes the place of a damaged one, and so its parent.
  const parent = live?.hash === entry.hash ? live.parent : history.current;
  const version = history.last + 1;
  const versions = [...history.versions, { version, ...entry, parent }];
  return { ...history, current: version, last: version, versions };
}

/** The oldest versions past `max`, but never the current one or the one that it replaced. */
export function versionsToPrune(history: History, replaced: number | null, max: number) {
  return history.versions
    .filter(({ version }) => version !== history.current && version !== replaced)
    .slice(0, Math.max(0, history.versions.length - max));
}
