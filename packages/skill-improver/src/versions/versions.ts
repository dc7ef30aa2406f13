import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { ImproverError } from "../improver-error.js";
import { stagedPath } from "../permissions/atomic-file.js";
import { openWorkspace, type WorkspaceOptions } from "../workspace.js";
import { liveHash } from "./change.js";
import { findVersion, type History } from "./history.js";
import { openStore, type Store } from "./store.js";
import { withHistory } from "./with-history.js";

export interface Version {
  version: number;
  hash: string;
  saved_at: string;
  note: string;
  current: boolean;
  /** The snapshot is missing or no longer has this hash, so the version cannot be restored. */
  damaged?: true;
}

/** A skill's versions, oldest first. The live file is saved as one if it is not among them. */
export async function versions(options: WorkspaceOptions): Promise<Version[]> {
  const workspace = await openWorkspace(options);
  return withHistory(workspace, { prune: true }, (history) => list(openStore(workspace), history));
}

/**
 * The file that a skill's versions were last saved from, and when, found with no lock or log.
 * `versions` is given only if there is nothing to save, finish or mend first.
 */
export async function peekVersions(skill: { dir: string; name: string }) {
  const store = openStore(skill);
  if (!existsSync(store.index)) return undefined;
  const history = await store.readHistory();
  const file = resolve(skill.dir, history.file);
  const listed = await list(store, history);
  const current = listed.find((entry) => entry.current && !entry.damaged);
  const settled =
    current?.hash === (await liveHash(file)) &&
    current.version === (await store.readPointer()) &&
    ![store.intent, stagedPath(file)].some(existsSync);
  return { file, checkedAt: statSync(store.index).mtimeMs, versions: settled ? listed : undefined };
}

/** A saved version and its bytes, or an error that says which versions there are. */
export async function readVersion(store: Store, history: History, number: number | null) {
  const entry = findVersion(history, number);
  const saved = `Saved: ${history.versions.map(({ version }) => `v${version}`).join(", ")}.`;
  if (number === null) {
    throw new ImproverError("version_not_found", `There is no earlier version. ${saved}`);
  }
  if (!entry) {
    const pruned = number <= history.last ? " A pruned version's text is in the event log." : "";
    throw new ImproverError("version_not_found", `There is no v${number}. ${saved}${pruned}`);
  }
  const bytes = await store.readSnapshot(entry);
  if (bytes) return { entry, bytes };
  const message = `${store.snapshot(entry)} is missing or does not match its hash.`;
  throw new ImproverError("damaged_snapshot", `${message} Choose another version. ${saved}`);
}

function list(store: Store, history: History): Promise<Version[]> {
  return Promise.all(
    history.versions.map(async (entry) => {
      const { version, hash, saved_at, note } = entry;
      const listed = { version, hash, saved_at, note, current: version === history.current };
      return (await store.readSnapshot(entry)) ? listed : { ...listed, damaged: true };
    }),
  );
}
