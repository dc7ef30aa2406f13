import { openWorkspace, type WorkspaceOptions } from "../workspace.js";
import { findVersion } from "./history.js";
import { openStore } from "./store.js";
import { unifiedDiff } from "./unified-diff.js";
import { readVersion } from "./versions.js";
import { withHistory } from "./with-history.js";

/** By default `to` is the current version, and `from` the one that `to` replaced. */
export async function diffVersions(options: WorkspaceOptions & { from?: number; to?: number }) {
  const workspace = await openWorkspace(options);
  return withHistory(workspace, { prune: false }, async (history) => {
    const read = async (number: number | null) => {
      const { entry, bytes } = await readVersion(openStore(workspace), history, number);
      return { version: entry.version, label: `v${entry.version}`, text: bytes.toString() };
    };
    const to = await read(options.to ?? history.current);
    const from = await read(options.from ?? findVersion(history, to.version)?.parent ?? null);
    return { from_version: from.version, to_version: to.version, diff: unifiedDiff(from, to) };
  });
}
