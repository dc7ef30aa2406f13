import { z } from "zod";
import { messageOf } from "../cases/invalid-cases.js";
import { ImproverError } from "../improver-error.js";
import type { Run, Usage } from "../target.js";

const usageSchema = z
  .object({
    calls: z.number(),
    input_tokens: z.number(),
    output_tokens: z.number(),
    cost: z.number().nullable(),
  })
  .partial();

const runError = z.object({
  data: z.object({
    fault: z.string().optional(),
    usage: usageSchema.catch({}),
    output: z.unknown().optional(),
  }),
});

export interface Attempt {
  output?: unknown;
  usage: Partial<Usage>;
  /** `answer`: the model replied, and badly. `endpoint`: there was no reply to judge. */
  failure?: { fault: "answer" | "endpoint"; message: string };
}

/** Runs a skill once. Throws only what would stop every other case too. */
export async function attempt(
  run: Run,
  source: string,
  input: unknown,
  signal?: AbortSignal,
): Promise<Attempt> {
  signal?.throwIfAborted();
  try {
    const { output, usage = {} } = await run(source, input, { signal });
    return { output, usage };
  } catch (error) {
    const { fault, usage = {}, output } = runError.safeParse(error).data?.data ?? {};
    if (signal?.aborted || fault === "request" || error instanceof ImproverError) throw error;
    const failure = {
      fault: fault === "answer" ? fault : "endpoint",
      message: messageOf(error),
    } as const;
    return { output, usage, failure };
  }
}
