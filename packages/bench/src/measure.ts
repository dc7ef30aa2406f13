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

/** This process's CPU time for `work`, on all its threads, in milliseconds. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Numbers from 0 to 1, the same on every run. */
export function seededRandom(seed = 1): () => number {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}
