import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, relative, resolve } from "node:path";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import { noSuchFile } from "../read-source.js";
import { sha256 } from "../sha256.js";
import type { Workspace } from "../workspace.js";
import { makeChange, recover, writeHistory } from "./change.js";
import { findVersion, type History, type SavedVersion, withNewVersion } from "./history.js";
import { withLock } from "./lock.js";
import { openStore, type Store } from "./store.js";

/**
 * Runs `work` under the skill's lock, on a history whose current version is the live file.
 * `live` is that file's hash, or null if it is missing.
 */
export async function withHistory<T>(
  workspace: Workspace,
  { prune, mayBeNew = false }: { prune: boolean; mayBeNew?: boolean },
  work: (history: History, live: string | null) => Promise<T>,
): Promise<T> {
  const store = openStore(workspace);
  return withLock(await workspace.writer.permit(store.lock), async () => {
    await recover(workspace);
    const history = await store.readHistory();
    refuseAnotherFilesHistory(workspace, history);
    const bytes = await ifExists(readFile(workspace.file));
    if (bytes) await recordLive(workspace, history, bytes, prune);
    else if (history.current === null && !mayBeNew) throw noSuchFile(workspace.file);
    return work(await store.readHistory(), bytes ? sha256(bytes) : null);
  });
}

/** Saves a first version, a hand edit or a pulled change, and mends the pointer. */
async function recordLive(workspace: Workspace, before: History, bytes: Buffer, prune: boolean) {
  const store = openStore(workspace);
  const hash = sha256(bytes);
  const file = relative(workspace.dir, workspace.file);
  const known = await findIntact(store, before, hash);
  if (known?.version === before.current) {
    const inStep = before.file === file && (await store.readPointer()) === before.current;
    if (!inStep) await writeHistory(workspace, { ...before, file });
    return;
  }
  const entry = {
    hash,
    saved_at: new Date().toISOString(),
    note: noteOnFinding(before, hash),
    extension: extname(file),
  };
  const after = known ? { ...before, current: known.version } : withNewVersion(before, entry);
  await makeChange(workspace, {
    before,
    after: { ...after, file },
    bytes,
    maxVersions: prune ? workspace.maxVersions : Infinity,
    event: {
      kind: "skill_version_recorded",
      data: { from_version: before.current, to_version: after.current, skill_version_hash: hash },
    },
  });
}

/** A sound snapshot with this hash: the current version's if it has one, or else the newest. */
async function findIntact(store: Store, history: History, hash: string) {
  const current = findVersion(history, history.current);
  for (const entry of [current, ...history.versions.toReversed()]) {
    if (entry?.hash === hash && (await store.readSnapshot(entry))) return entry;
  }
  return undefined;
}

function noteOnFinding({ versions }: History, hash: string): SavedVersion["note"] {
  if (versions.length === 0) return "(initial save)";
  const damaged = versions.findLast((entry) => entry.hash === hash);
  return damaged ? `(v${damaged.version} saved again)` : "(edited by hand, or pulled)";
}

/** Two `prompt.md` files in different folders must not roll back into each other. */
function refuseAnotherFilesHistory({ dir, file, name, nameIsGuessed }: Workspace, known: History) {
  const other = resolve(dir, known.file);
  if (!nameIsGuessed || !known.file || other === file || !existsSync(other)) return;
  const message = `The versions of "${name}" belong to ${other}. Give ${file} another \`name\`.`;
  throw new ImproverError("name_taken", message);
}
