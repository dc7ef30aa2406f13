import { readdir, readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { ifExists } from "../if-exists.js";
import { readSealed } from "../sealed-json.js";
import { sha256 } from "../sha256.js";
import { statePaths } from "../state-paths.js";
import type { History, SavedVersion } from "./history.js";

export type Store = ReturnType<typeof openStore>;

/** Names and reads the files of one skill's versions. Writing is left to `change.ts`. */
export function openStore({ dir, name }: { dir: string; name: string }) {
  const folder = statePaths(dir).versions(name);
  const index = join(folder, "index.json");
  const pointer = join(folder, "current");
  const snapshot = ({ version, extension }: SavedVersion) =>
    join(folder, `v${version}${extension}`);

  return {
    folder,
    index,
    pointer,
    snapshot,
    intent: join(folder, "intent.json"),
    lock: join(folder, ".lock"),

    async readHistory(): Promise<History> {
      const ifDamaged = "Delete it, and it is rebuilt from the snapshots, without their notes.";
      const history = await readSealed<History>(index, ifDamaged);
      const snapshots = await listSnapshots(folder);
      // Even an index restored from a backup must not give out the number of a later snapshot.
      const last = Math.max(history?.last ?? 0, snapshots.at(-1)?.version ?? 0);
      if (history) return { ...history, last };
      return { file: "", current: null, last, versions: await rebuild(snapshots) };
    },

    readPointer: async () => Number(await ifExists(readFile(pointer, "utf8"))),

    /** The version's bytes, or undefined if its snapshot is missing or damaged. */
    async readSnapshot(version: SavedVersion): Promise<Buffer | undefined> {
      const bytes = await ifExists(readFile(snapshot(version)));
      return bytes && sha256(bytes) === version.hash ? bytes : undefined;
    },
  };
}

async function listSnapshots(folder: string) {
  return ((await ifExists(readdir(folder))) ?? [])
    .filter((name) => /^v[1-9]\d*(\.[^.]+)?$/.test(name))
    .map((name) => ({ version: Number.parseInt(name.slice(1), 10), path: join(folder, name) }))
    .sort((a, b) => a.version - b.version);
}

function rebuild(snapshots: { version: number; path: string }[]): Promise<SavedVersion[]> {
  return Promise.all(
    snapshots.map(async ({ version, path }, at) => ({
      version,
      hash: sha256(await readFile(path)),
      saved_at: (await stat(path)).mtime.toISOString(),
      note: "(recovered)",
      parent: snapshots[at - 1]?.version ?? null,
      extension: extname(path),
    })),
  );
}
