import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { excerpt, parseJson } from "../json.js";
import { stdlibDir } from "../stdlib-dir.js";
import type { Run, Usage } from "../target.js";
import { attempt } from "./attempt.js";

type Reply<T> = { usage: Partial<Usage> } & ({ value: T } | { problem: string });

/**
 * Puts a request to one of the stdlib's prompts and checks the object that comes back. The request
 * goes as JSON, so that no text inside it can pose as another part of it.
 */
export async function askStdlib<T>(options: {
  ask: Run;
  skill: string;
  request: object;
  reply: z.ZodType<T>;
  signal?: AbortSignal;
}): Promise<Reply<T>> {
  const { ask, skill, request, reply, signal } = options;
  const source = await readFile(join(stdlibDir, skill, "SKILL.md"), "utf8");
  const text = JSON.stringify(request, null, 2);
  const { output, usage, failure } = await attempt(ask, source, text, signal);
  if (failure) return { usage, problem: failure.message };

  const parsed = reply.safeParse(typeof output === "string" ? objectIn(output) : output);
  if (parsed.success) return { usage, value: parsed.data };
  return { usage, problem: `its reply is not in the form asked for: ${excerpt(output)}` };
}

/** Prose or a code fence may surround the object. Two objects parse as neither. */
function objectIn(text: string): unknown {
  return parseJson(text.slice(text.search(/\{\s*"/), text.lastIndexOf("}") + 1));
}
