import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { ifExists } from "../if-exists.js";

/** Resolves `..` and symlinks in a path whose last parts may not exist yet. */
export async function realPath(path: string): Promise<string> {
  const absolute = resolve(path);
  return (
    (await ifExists(realpath(absolute))) ??
    join(await realPath(dirname(absolute)), basename(absolute))
  );
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && route.split(sep)[0] !== "..";
}
