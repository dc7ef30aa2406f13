import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { ifExists } from "../if-exists.js";
import { parseJson } from "../json.js";
import { sha256 } from "../sha256.js";
import type { Writer } from "../target.js";
import { reportedUsage } from "./run-failure.js";

/** The format's version is in the name, so releases never read each other's entries. */
const FILE = "answers.v1.jsonl";
/** Past this, the older half is dropped. */
const LARGEST_BYTES = 16_000_000;

const entry = z.object({
  output: z.unknown().optional(),
  /** Why the answer was refused, if it was. */
  fault: z.string().optional(),
  usage: reportedUsage.optional(),
});
const line = z.tuple([z.string(), entry]);

export type Entry = z.infer<typeof entry>;

/** Keyed by all the content that an answer depends on, never by a name or a position. */
export interface AnswerCache {
  get(content: unknown[]): Entry | undefined;
  put(content: unknown[], entry: Entry): Promise<void>;
}

export const noCache: AnswerCache = { get: () => undefined, put: async () => {} };

export async function openAnswerCache(
  stateDir: string,
  fingerprint: string | undefined,
  writer: Writer,
): Promise<AnswerCache> {
  // Nothing would tell when the model has changed.
  if (!fingerprint) return noCache;

  const path = join(stateDir, FILE);
  let bytes = (await ifExists(readFile(path))) ?? Buffer.alloc(0);
  if (bytes.length > LARGEST_BYTES) {
    bytes = bytes.subarray(-LARGEST_BYTES / 2);
    await writer.writeFile(path, bytes);
  }
  const lines = bytes.toString().split("\n");
  const parsed = lines.map((text) => line.safeParse(parseJson(text)).data);
  const entries = new Map(parsed.filter((pair) => pair !== undefined));
  const keyOf = (content: unknown[]) => sha256(JSON.stringify([fingerprint, content]));

  return {
    get: (content) => entries.get(keyOf(content)),
    // The newline comes first, so that a line torn by a kill spoils no other.
    put: (content, value) =>
      writer.appendFile(path, `\n${JSON.stringify([keyOf(content), value])}`),
  };
}

/** Holds entries back until `commit`, so that a reply which proves unusable is asked for again. */
export function onProbation(cache: AnswerCache): AnswerCache & { commit(): Promise<void> } {
  const held: Parameters<AnswerCache["put"]>[] = [];
  return {
    get: cache.get,
    put: async (...args) => void held.push(args),
    async commit() {
      for (const args of held.splice(0)) await cache.put(...args);
    },
  };
}
