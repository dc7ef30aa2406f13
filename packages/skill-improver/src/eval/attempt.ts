import { readFailure } from "../budget/run-failure.js";
import { ImproverError } from "../improver-error.js";
import type { Run, Usage } from "../target.js";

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
    const { message, data } = readFailure(error);
    const { fault, usage = {}, output } = data;
    if (signal?.aborted || fault === "request" || error instanceof ImproverError) throw error;
    return { output, usage, failure: { fault: fault === "answer" ? fault : "endpoint", message } };
  }
}
