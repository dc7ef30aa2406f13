import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import { stagedPath } from "../permissions/atomic-file.js";
import { readSealed, seal } from "../sealed-json.js";
import { sha256 } from "../sha256.js";
import type { Workspace } from "../workspace.js";
import { findVersion, type History, type SavedVersion, versionsToPrune } from "./history.js";
import { openStore } from "./store.js";

const eventKinds = [
  "skill_version_recorded",
  "skill_improved",
  "skill_rolled_back",
  "skill_version_pruned",
] as const;

interface ChangeEvent {
  kind: (typeof eventKinds)[number];
  data: object;
}

/** A move of the current version from `before` to `after`. */
export interface Change {
  before: History;
  after: History;
  /** What the new current version holds. */
  bytes: Buffer;
  /** The live file's hash, null if it is missing. Left out when the file already holds `bytes`. */
  replaces?: string | null;
  maxVersions: number;
  event: ChangeEvent;
}

/** All that is needed to finish a change whose process died. */
interface Intent {
  history: History;
  base64: string;
  replaces?: string | null;
  pruned: SavedVersion[];
  events: ChangeEvent[];
  /** The last of the skill's change events that came before these. */
  after_seq: number;
}

export async function liveHash(file: string): Promise<string | null> {
  const bytes = await ifExists(readFile(file));
  return bytes ? sha256(bytes) : null;
}

export function skillChanged(file: string): ImproverError {
  const message = `${file} changed after it was read, so nothing was applied. Start again.`;
  return new ImproverError("skill_changed", message);
}

/**
 * Stages the file, records the intent, rechecks the live hash and renames. The rename is the
 * commit point: `recover` discards a change that died before it, and finishes one that died after.
 * The caller holds the lock.
 */
export async function makeChange(workspace: Workspace, change: Change): Promise<void> {
  const { file, writer } = workspace;
  const intent = await planIntent(workspace, change);
  const writesFile = change.replaces !== undefined;
  try {
    if (writesFile) await writer.stage(file, change.bytes);
    await replace(workspace, openStore(workspace).intent, seal(intent));
    if (writesFile) {
      if ((await liveHash(file)) !== change.replaces) throw skillChanged(file);
      await writer.commit(file);
    }
    await finish(workspace, intent);
  } catch (cause) {
    const committed = writesFile && (await isCommitted(workspace, intent));
    // If this fails too, the next operation does the same.
    if (writesFile && !committed) await discard(workspace).catch(() => {});
    if (cause instanceof ImproverError || !(cause instanceof Error)) throw cause;
    const outcome = committed
      ? `${file} is now v${intent.history.current}; the next command will finish recording that.`
      : `${file} is unchanged.`;
    throw new ImproverError("write_failed", `${cause.message}. ${outcome}`, { cause });
  }
}

/** Finishes or discards what a dead process left. The caller holds the lock. */
export async function recover(workspace: Workspace): Promise<void> {
  const ifDamaged = "Delete it, and the live file is saved as a version of its own.";
  const intent = await readSealed<Intent>(openStore(workspace).intent, ifDamaged);
  if (intent && (await isCommitted(workspace, intent))) await finish(workspace, intent);
  else await discard(workspace);
}

export async function writeHistory(workspace: Workspace, history: History): Promise<void> {
  const store = openStore(workspace);
  await replace(workspace, store.index, seal(history));
  await replace(workspace, store.pointer, `${history.current}\n`);
}

async function planIntent(workspace: Workspace, change: Change): Promise<Intent> {
  const { before, after, bytes, replaces, maxVersions, event } = change;
  const store = openStore(workspace);
  const pruned = versionsToPrune(after, before.current, maxVersions);
  const events = [event];
  for (const old of pruned) {
    const text = (await ifExists(readFile(store.snapshot(old), "utf8"))) ?? null;
    const { version, hash, note } = old;
    events.push({ kind: "skill_version_pruned", data: { version, hash, note, text } });
  }
  const [newest] = await readChangeEvents(workspace, { order: "desc", limit: 1 });
  return {
    history: { ...after, versions: after.versions.filter((entry) => !pruned.includes(entry)) },
    base64: bytes.toString("base64"),
    replaces,
    pruned,
    events,
    after_seq: newest?.seq ?? 0,
  };
}

/** The staged copy tells even when the file was edited by hand after the crash. */
async function isCommitted({ dir }: Workspace, { history, replaces }: Intent): Promise<boolean> {
  if (replaces === undefined) return true;
  const file = resolve(dir, history.file);
  return !existsSync(stagedPath(file)) && (await liveHash(file)) !== replaces;
}

/** Each step can be repeated. */
async function finish(workspace: Workspace, intent: Intent) {
  const { history, base64, pruned, events, after_seq } = intent;
  const store = openStore(workspace);
  const current = findVersion(history, history.current);
  if (current && !existsSync(store.snapshot(current))) {
    await replace(workspace, store.snapshot(current), Buffer.from(base64, "base64"));
  }
  await writeHistory(workspace, history);
  const logged = await readChangeEvents(workspace, { after: after_seq, limit: events.length });
  for (const { kind, data } of events.slice(logged.length)) await workspace.log(kind, data);
  for (const old of pruned) await workspace.writer.remove(store.snapshot(old));
  await workspace.writer.remove(store.intent);
}

/** The intent goes first, since without its staged copy it could pass for a committed one. */
async function discard(workspace: Workspace) {
  const { file, writer } = workspace;
  const { intent } = openStore(workspace);
  await writer.remove(intent);
  for (const path of [intent, file]) if (existsSync(stagedPath(path))) await writer.unstage(path);
}

/** Unlike `writeFile`, this stages under a fixed name, so that crashes leave no pile of copies. */
async function replace({ writer }: Workspace, path: string, content: string | Buffer) {
  await writer.stage(path, content);
  await writer.commit(path);
}

function readChangeEvents(
  { events, name }: Workspace,
  range: { after?: number; order?: "desc"; limit: number },
) {
  return events.read({ kind: [...eventKinds], subject: name, ...range });
}
