import { existsSync, readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { KernelError } from "../kernel-error.js";

const ALMOST_A_MANIFEST = /^driver\.json$|^(?!\.)(.*[._-])?efi\.(json|jsonc|json\.txt|ya?ml)$/i;

/** The driver folders or manifest files that one entry of `drivers` stands for. */
export function findDrivers(source: string): string[] {
  const path = locate(source);
  if (!isFolder(path) || manifestsIn(path).length > 0) return [path];
  const folders = readdirSync(path)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort()
    .map((name) => join(path, name))
    .filter(isFolder);
  // The folder itself may be a driver whose manifest is misnamed.
  return [path, ...folders];
}

/** The one manifest of a driver's folder, or nothing if the folder is no driver. */
export function findManifest(path: string): string | undefined {
  if (!isFolder(path)) return path;
  const [first, ...others] = manifestsIn(path);
  if (others.length > 0) {
    const message = `${path}: has ${[first, ...others].join(" and ")}. Keep one manifest.`;
    throw new KernelError("invalid_manifest", message);
  }
  if (first) return join(path, first);
  const misnamed = readdirSync(path).find((name) => ALMOST_A_MANIFEST.test(name));
  if (!misnamed) return undefined;
  const message = `${join(path, misnamed)}: is not read. A manifest is JSON, named like driver.efi.json.`;
  throw new KernelError("invalid_manifest", message);
}

function locate(source: string): string {
  const path = source.startsWith("file:") ? fileURLToPath(source) : resolve(source);
  if (existsSync(path)) return path;
  if (!source.startsWith(".") && !isAbsolute(source)) {
    // Looking in the folders themselves also finds a package that does not export its manifest.
    const installed = [join(process.cwd(), "index.js"), import.meta.url]
      .flatMap((from) => createRequire(from).resolve.paths(source) ?? [])
      .map((folder) => join(folder, source))
      .find((folder) => existsSync(folder));
    if (installed) return installed;
  }
  const message = `${source}: is neither a path nor an installed package, seen from ${process.cwd()}.`;
  throw new KernelError("not_found", `${message} Correct \`drivers\`, or install it.`);
}

/** Dotfiles are left out, since macOS and editors leave such twins beside a file. */
function manifestsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^[^.].*\.efi\.json$/i.test(name))
    .sort();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
