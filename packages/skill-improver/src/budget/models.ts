import type { Run, Target } from "../target.js";
import { type AnswerCache, onProbation } from "./answer-cache.js";
import type { Budget } from "./budget.js";
import { readFailure } from "./run-failure.js";

/** The only way to a model: through the cache, and then through the budget. */
export interface Models {
  run: Run;
  /** The strong model, for one question. Its reply is cached once the asker says to `keep` it. */
  question?(): { ask: Run; keep(): Promise<void> };
}

export function connectModels(
  { run, ask, askFingerprint }: Pick<Target, "run" | "ask" | "askFingerprint">,
  budget: Budget,
  cache: AnswerCache,
): Models {
  const cached =
    (metered: Run, model: string, store: AnswerCache): Run =>
    async (source, input, options) => {
      const content = [model, source, input];
      const known = store.get(content);
      if (known) {
        const { output, usage = {}, fault } = known;
        budget.replay(usage);
        if (fault !== undefined) throw badAnswer(fault, { output, usage });
        return { output, usage };
      }
      const { output, usage } = await metered(source, input, options).catch(async (error) => {
        const { code, message, data } = readFailure(error);
        // A prompt that outgrows the model's context is the candidate's fault, like a bad answer.
        if (data.fault !== "answer" && code !== "context_overflow") throw error;
        await store.put(content, { output: data.output, usage: data.usage, fault: message });
        throw badAnswer(message, data);
      });
      await store.put(content, {
        output,
        usage: usage && { ...usage, cost: usage.cost ?? undefined },
      });
      return { output, usage };
    };

  const meteredAsk = ask && budget.meter(ask);
  return {
    run: cached(budget.meter(run), "run", cache),
    question:
      meteredAsk &&
      (() => {
        const held = onProbation(cache);
        return { ask: cached(meteredAsk, `ask ${askFingerprint}`, held), keep: held.commit };
      }),
  };
}

function badAnswer(message: string, data: object): Error {
  return Object.assign(new Error(message), { data: { ...data, fault: "answer" } });
}
