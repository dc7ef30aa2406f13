import { createRequire } from "node:module";
import type * as semver from "semver";
import { KernelError } from "./kernel-error.js";

// These four load in half the time that the whole package takes.
const require = createRequire(import.meta.url);
export const isVersion: typeof semver.valid = require("semver/functions/valid");
export const isRange: typeof semver.validRange = require("semver/ranges/valid");
const satisfies: typeof semver.satisfies = require("semver/functions/satisfies");
export const compareVersions: typeof semver.compare = require("semver/functions/compare");

/** With no range, every version will do, prereleases included. */
export function inRange(version: string, range: string | undefined): boolean {
  return range === undefined || range === "*" || satisfies(version, range);
}

export function assertRange(range: string | undefined): void {
  if (range === undefined || isRange(range)) return;
  throw new KernelError("invalid_options", `${range} is not a version range, such as "^1".`);
}
