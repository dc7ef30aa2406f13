import { existsSync } from "node:fs";
import { extname, relative } from "node:path";
import { sha256 } from "../sha256.js";
import type { Workspace } from "../workspace.js";
import { makeChange, skillChanged } from "./change.js";
import { withNewVersion } from "./history.js";
import { openStore } from "./store.js";
import { withHistory } from "./with-history.js";

export interface Improvement {
  source: string;
  /** The hash of the text that `source` replaces, or null for a new skill. */
  baseHash: string | null;
  note: string;
  /** Further fields for `skill_improved`. */
  evidence: object;
}

/** Makes `source` the live version, unless the skill has changed, and gives its number. */
export async function applyVersion(workspace: Workspace, improvement: Improvement) {
  const { source, baseHash, note, evidence } = improvement;
  const { file, maxVersions } = workspace;
  const hash = sha256(source);
  await workspace.writer.permit(file);

  return withHistory(
    workspace,
    { prune: false, mayBeNew: baseHash === null },
    async (before, live) => {
      if (live === hash && before.current !== null) return before.current;
      if (live !== baseHash) throw skillChanged(file);
      const saved_at = new Date().toISOString();
      const after = withNewVersion(before, { hash, saved_at, note, extension: extname(file) });
      const move = { from_version: before.current, to_version: after.last };
      const data = { ...move, from_hash: live, skill_version_hash: hash, note, ...evidence };
      await makeChange(workspace, {
        before,
        after: { ...after, file: relative(workspace.dir, file) },
        bytes: Buffer.from(source),
        replaces: live,
        maxVersions,
        event: { kind: "skill_improved", data },
      });
      return after.last;
    },
  );
}

/** The number that an improvement would get. A skill with no versions is left without any. */
export async function nextVersion(workspace: Workspace): Promise<number> {
  if (!existsSync(openStore(workspace).folder)) return existsSync(workspace.file) ? 2 : 1;
  return withHistory(
    workspace,
    { prune: true, mayBeNew: true },
    async (history) => history.last + 1,
  );
}
