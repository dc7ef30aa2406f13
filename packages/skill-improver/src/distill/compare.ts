import { readFailure } from "../budget/run-failure.js";
import { sumUsage } from "../eval/usage.js";
import type { Pair } from "../gate/pairs.js";
import type { Case, Run, Usage } from "../target.js";
import type { Setup } from "./prepare.js";

/** Each side runs this many cases in a row, which keeps an endpoint's prefix cache warm. */
const BLOCK = 25;

/**
 * Runs the original and the twin on the same cases. Only the budget ends it early, never the
 * score so far, which would bias the test.
 */
export async function compare(setup: Setup, twin: string, unseen: Case[]) {
  const { source } = setup.original;
  const [main, small] = [withTally(setup.main.run), withTally(setup.small.run)];
  const board = setup.boardFor((text, ...rest) =>
    (text === twin ? small : main).run(text, ...rest),
  );
  const pairs: Pair[] = [];

  board.startPhase("compare", 2 * Math.min(unseen.length, Math.floor(board.affordable() / 2)));
  while (pairs.length < unseen.length) {
    // Blocks start small, since the price of a case is not known until some have run.
    const size = Math.min(BLOCK, pairs.length + 1, Math.floor(board.affordable() / 2));
    if (size === 0) break;
    const block = unseen.slice(pairs.length, pairs.length + size);
    await board.score(source, block);
    await board.score(twin, block);
    // What a stop leaves unfinished is more often a failure, so the whole block goes.
    if (board.stopped()) break;
    for (const item of block) {
      const [before, after] = [source, twin].map((text) => board.resultOf(text, item));
      pairs.push({ case: item, before, after });
    }
  }
  const costs = { original: main.mean(), twin: small.mean() };
  return { pairs, costs, callsFor: (cases: number) => board.callsFor(2 * cases) };
}

function withTally(untallied: Run) {
  const spent: Partial<Usage>[] = [];
  const run: Run = async (...args) => {
    const answer = await untallied(...args).catch((error: unknown) => {
      const { fault, usage = {} } = readFailure(error).data;
      if (fault === "answer") spent.push(usage);
      throw error;
    });
    spent.push(answer.usage ?? {});
    return answer;
  };

  function mean(): Usage | null {
    const runs = spent.length;
    if (runs === 0) return null;
    const { calls, input_tokens, output_tokens, cost } = sumUsage(spent);
    return {
      calls: calls / runs,
      input_tokens: input_tokens / runs,
      output_tokens: output_tokens / runs,
      cost: cost === null ? null : cost / runs,
    };
  }
  return { run, mean };
}
