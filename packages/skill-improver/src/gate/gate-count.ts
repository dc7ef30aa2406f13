import { readFile } from "node:fs/promises";
import { format, join, parse } from "node:path";
import { z } from "zod";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import { parseJson } from "../json.js";
import type { Writer } from "../target.js";
import { withLock } from "../versions/lock.js";

export const MAX_TRIES = 5;
const FORMAT = 1;

const stamp = z.object({ format: z.int() });
const countSchema = stamp.extend({ holdout_cases: z.int().min(0), tries: z.int().min(0) });

export interface GateCount {
  /** `renewsAfter` is how many more holdout cases start a new count. */
  read(): Promise<{ left: number; renewsAfter: number }>;
  /** Uses up a try, unless none is left. */
  claim(): Promise<boolean>;
}

/** Beside the cases, so that everyone who shares the holdout shares its count. */
export function gateCountPath(casesPath: string): string {
  const { dir, name } = parse(casesPath);
  return format({ dir, name, ext: ".gate.json" });
}

export function openGateCount(options: {
  path: string;
  holdoutCases: number;
  stateDir: string;
  writer: Writer;
}): GateCount {
  const { path, holdoutCases, stateDir, writer } = options;

  async function current() {
    const stored = await readCount(path);
    const fresh = { format: FORMAT, holdout_cases: holdoutCases, tries: 0 };
    return stored && holdoutCases < 2 * stored.holdout_cases ? stored : fresh;
  }

  return {
    async read() {
      const { holdout_cases, tries } = await current();
      return {
        left: Math.max(0, MAX_TRIES - tries),
        renewsAfter: 2 * holdout_cases - holdoutCases,
      };
    },
    claim: () =>
      withLock(join(stateDir, "gate.lock"), async () => {
        const count = await current();
        if (count.tries >= MAX_TRIES) return false;
        const next = { ...count, tries: count.tries + 1 };
        await writer.writeFile(path, `${JSON.stringify(next, null, 2)}\n`);
        return true;
      }),
  };
}

async function readCount(path: string) {
  const bytes = await ifExists(readFile(path));
  if (!bytes) return undefined;
  const value = parseJson(new TextDecoder().decode(bytes));
  if ((stamp.safeParse(value).data?.format ?? FORMAT) > FORMAT) {
    throw new ImproverError("newer_format", `A newer release wrote ${path}. Upgrade to read it.`);
  }
  const { data } = countSchema.safeParse(value);
  if (data) return data;
  throw new ImproverError(
    "invalid_gate_count",
    `${path} is damaged: it should hold "format", "holdout_cases" and "tries". ` +
      "Restore it from version control, keeping the higher count if a merge left two.",
  );
}
