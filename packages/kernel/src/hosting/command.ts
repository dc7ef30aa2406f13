import { createRequire } from "node:module";
import { extname, resolve } from "node:path";
import type { Manifest } from "../scan/manifest.js";

const SYSTEM_INTERPRETERS: Record<string, string> = {
  ".py": process.platform === "win32" ? "python" : "python3",
  ".js": process.execPath,
  ".mjs": process.execPath,
  ".cjs": process.execPath,
  ".rb": "ruby",
  ".sh": "sh",
};

/** The program and the arguments that run a driver. No shell ever parses them. */
export function commandFor(
  interpreter: Manifest["interpreter"],
  dir: string,
  entry: string,
  frameBytes: number,
): string[] {
  if (interpreter === undefined) {
    const host = createRequire(import.meta.url).resolve("#host");
    return [process.execPath, host, entry, String(frameBytes)];
  }
  if (interpreter === "system") {
    const program = SYSTEM_INTERPRETERS[extname(entry).toLowerCase()];
    return program ? [program, entry] : [entry];
  }
  const [program = "", ...args] = [interpreter].flat();
  return [/[\\/]/.test(program) ? resolve(dir, program) : program, ...args, entry];
}
