import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** A folder that goes when the benchmark ends. */
export function scratchDir(): string {
  const dir = mkdtempSync(join(tmpdir(), "efi-bench-"));
  process.on("exit", () => rmSync(dir, { recursive: true }));
  return dir;
}
