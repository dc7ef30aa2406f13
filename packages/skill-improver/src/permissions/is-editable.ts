import { relative, sep } from "node:path";
import { stdlibDir } from "../stdlib-dir.js";
import { isWithin, realPath } from "./real-path.js";

/** Whether a skill's real path belongs on the allow list: it is the user's, and in their folders. */
export async function isEditable(file: string, dir: string, folders?: string[]): Promise<boolean> {
  const installed = relative(dir, file).split(sep).includes("node_modules");
  if (installed || isWithin(await realPath(stdlibDir), file)) return false;
  if (!folders) return true;
  const zones = await Promise.all(folders.map(realPath));
  return zones.some((zone) => isWithin(zone, file));
}
