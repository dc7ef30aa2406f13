import { mkdir, open, rename, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ifExists } from "../if-exists.js";

export const OWNER_ONLY = 0o600;

/** Whether the folder had to be made. */
export async function makeFolder(path: string): Promise<boolean> {
  return (await mkdir(path, { recursive: true, mode: 0o700 })) !== undefined;
}

/** Beside the file, since a rename is atomic only within one file system. */
export function stagedPath(file: string, tag = "staged"): string {
  return join(dirname(file), `.${basename(file)}.${tag}`);
}

/**
 * Writes `copy` to the disk, with the mode of the `file` that it will replace. A new file is its
 * owner's alone, unless it `isShared`: then the umask decides, as for any file of the project.
 */
export async function writeCopy(
  copy: string,
  content: string | Uint8Array,
  { file, isShared }: { file: string; isShared: boolean },
) {
  await (isShared ? mkdir(dirname(copy), { recursive: true }) : makeFolder(dirname(copy)));
  const replaced = await ifExists(stat(file));
  const handle = await open(copy, "wx", isShared && !replaced ? undefined : OWNER_ONLY);
  try {
    await handle.writeFile(content);
    if (replaced) await handle.chmod(replaced.mode);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export async function moveInto(copy: string, file: string): Promise<void> {
  await rename(copy, file);
  // Syncing the folder makes the rename survive a power cut. Windows cannot do it.
  if (process.platform === "win32") return;
  const folder = await open(dirname(file));
  await folder.sync().finally(() => folder.close());
}
