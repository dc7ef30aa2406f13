import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} dir */
export function readPackage(dir) {
  return JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
}

/** @param {string} cwd @param {string} command @param {string[]} args */
export function run(cwd, command, ...args) {
  execFileSync(command, args, { cwd, stdio: ["ignore", "inherit", "inherit"] });
}

/** The workspace's own pnpm, which need not be installed. @param {string[]} args */
export function pnpm(...args) {
  const { packageManager } = readPackage(root);
  run(root, "npx", "-y", packageManager, "--config.verify-deps-before-run=false", ...args);
}

/** Selects the `reyn` command's package and every workspace package that it needs on SQLite. */
export const cliPackages = ["--filter=@reyn/cli...", "--filter=!@efi/postgres"];
export const postgresPackage = ["--filter=@efi/postgres"];

/** @param {string} destination @param {string[]} packages */
export function buildAndPack(destination, packages = cliPackages) {
  pnpm(...packages, "run", "build");
  pnpm(...packages, "pack", "--pack-destination", destination);
}
