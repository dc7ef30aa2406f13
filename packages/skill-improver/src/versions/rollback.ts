import { extname } from "node:path";
import { ImproverError } from "../improver-error.js";
import { openWorkspace, type WorkspaceOptions } from "../workspace.js";
import { makeChange } from "./change.js";
import { findVersion } from "./history.js";
import { openStore } from "./store.js";
import { readVersion } from "./versions.js";
import { withHistory } from "./with-history.js";

export interface RollbackOptions extends WorkspaceOptions {
  /** Any saved version, later ones too. By default the one that the current version replaced. */
  to?: number;
  reason?: string;
}

export interface Rollback {
  skill: string;
  from_version: number | null;
  to_version: number;
  reason: string;
}

/** Makes a saved version the live one. Whatever it replaces stays saved. */
export async function rollback(options: RollbackOptions): Promise<Rollback> {
  const { to, reason = "user rollback" } = options;
  const workspace = await openWorkspace(options);
  const { name, file, maxVersions } = workspace;
  await workspace.writer.permit(file);

  // Pruning waits for the change itself, or saving a hand edit could prune the version asked for.
  return withHistory(workspace, { prune: false }, async (before, live) => {
    const previous = live ? findVersion(before, before.current)?.parent : before.current;
    const { entry, bytes } = await readVersion(
      openStore(workspace),
      before,
      to ?? previous ?? null,
    );
    if (entry.hash === live) {
      throw new ImproverError("already_current", `${file} already holds v${entry.version}.`);
    }
    if (entry.extension !== extname(file)) {
      const message = `v${entry.version} is a ${entry.extension} skill, and ${file} is not.`;
      throw new ImproverError("other_format", `${message} Copy its snapshot by hand.`);
    }
    const data = { skill: name, from_version: before.current, to_version: entry.version, reason };
    await makeChange(workspace, {
      before,
      after: { ...before, current: entry.version },
      bytes,
      replaces: live,
      maxVersions,
      event: { kind: "skill_rolled_back", data },
    });
    return data;
  });
}
