import { sumUsage } from "../eval/usage.js";
import { ImproverError } from "../improver-error.js";
import type { Run, Usage } from "../target.js";
import { readFailure } from "./run-failure.js";

const UNITS = ["calls", "tokens", "cost"] as const;
type Unit = (typeof UNITS)[number];
export type Amount = Record<Unit, number>;

/** What a run may spend on retries, beyond the most calls that a run has needed. */
const SPARE_CALLS = 8;
/** Until a skill has run, its size is the only guide, and a bank is never sent whole. */
const LONGEST_PROMPT_BYTES = 32_000;
const USUAL_ANSWER_TOKENS = 1000;

export interface Budget {
  /** Reserves each run's share before it starts. Throws `budget_spent` when there is none. */
  meter(run: Run): Run;
  /** Counts a cached answer at its first price, so that a resumed run takes the same course. */
  replay(usage: Partial<Usage>): void;
  /** Paid and replayed. */
  used(): Amount;
  paid(): Usage;
  /** How many times over what is left could buy this. */
  affords(price: Amount): number;
}

export function amountOf(each: (unit: Unit) => number): Amount {
  return { calls: each("calls"), tokens: each("tokens"), cost: each("cost") };
}

export function createBudget(limits: Partial<Amount>): Budget {
  const inFlight = new Map<Promise<unknown>, Amount>();
  let paid = sumUsage([]);
  let used = amountOf(() => 0);

  function affords(price: Amount): number {
    const times = UNITS.map((unit) => {
      const held = [...inFlight.values()].reduce((sum, share) => sum + share[unit], 0);
      const left = (limits[unit] ?? Infinity) - used[unit] - held;
      if (left < price[unit]) return 0;
      return price[unit] === 0 ? Infinity : Math.floor(left / price[unit]);
    });
    return Math.min(...times);
  }

  function meter(run: Run): Run {
    const tokensPerCall = new Map<string, number>();
    let costPerToken = 0;
    let mostCalls = 0;

    function priceOfCall(source: string, input: unknown): Amount {
      const promptBytes = Math.min(Buffer.byteLength(source), LONGEST_PROMPT_BYTES);
      const usual = tokensPerCall.get(source) ?? promptBytes / 4 + USUAL_ANSWER_TOKENS;
      const tokens = 2 * (usual + tokensIn(input));
      return { calls: 1, tokens, cost: tokens * costPerToken };
    }

    function charge(source: string, usage: Partial<Usage>, guessedTokens: number) {
      const spent = toAmount(usage);
      spent.tokens ||= spent.calls * guessedTokens;
      paid = sumUsage([paid, usage]);
      used = amountOf((unit) => used[unit] + spent[unit]);
      if (spent.tokens === 0) return;
      const perCall = spent.tokens / Math.max(1, spent.calls);
      tokensPerCall.set(source, Math.max(tokensPerCall.get(source) ?? 0, perCall));
      costPerToken = Math.max(costPerToken, spent.cost / spent.tokens);
      mostCalls = Math.max(mostCalls, spent.calls);
    }

    const charged: Run = async (source, input, options) => {
      const isLast = (options.maxCalls ?? 0) < mostCalls + SPARE_CALLS;
      const guess = source.length / 4 + tokensIn(input);
      const answer = await run(source, input, options).catch((error: unknown) => {
        const { usage = {} } = readFailure(error).data;
        charge(source, usage, guess);
        // With room for a retry it might have succeeded, so this says nothing of the skill.
        throw isLast && (usage.calls ?? 0) >= (options.maxCalls ?? 0) ? budgetSpent() : error;
      });
      charge(source, answer.usage ?? {}, guess + tokensIn(answer.output));
      if (limits.cost !== undefined && answer.usage?.cost == null) throw noPrices();
      return answer;
    };

    return async (source, input, { signal }) => {
      // The first run goes alone, with all that is left: nobody knows yet what a run takes.
      const wanted = () => (mostCalls === 0 ? Infinity : mostCalls + SPARE_CALLS);
      while (inFlight.size > 0 && affords(priceOfCall(source, input)) < wanted()) {
        await Promise.race(inFlight.keys()).catch(() => {});
      }
      signal?.throwIfAborted();
      const price = priceOfCall(source, input);
      const maxCalls = Math.min(wanted(), affords(price));
      if (maxCalls < Math.max(1, mostCalls)) throw budgetSpent();

      const running = charged(source, input, { signal, maxCalls }).finally(() => {
        inFlight.delete(running);
      });
      const share = amountOf((unit) => maxCalls * price[unit]);
      inFlight.set(running, share);
      return running;
    };
  }

  function replay(usage: Partial<Usage>) {
    used = amountOf((unit) => used[unit] + toAmount(usage)[unit]);
  }

  return { meter, replay, affords, used: () => used, paid: () => paid };
}

function toAmount({ calls = 1, input_tokens = 0, output_tokens = 0, cost }: Partial<Usage>) {
  return { calls, tokens: input_tokens + output_tokens, cost: cost ?? 0 };
}

function tokensIn(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value ?? null)) / 4;
}

function budgetSpent() {
  return new ImproverError("budget_spent", "The budget is spent.");
}

function noPrices() {
  return new ImproverError(
    "no_prices",
    "The budget limits cost, but a model reported none. Give every model its prices " +
      "(0 for a free one), or limit calls or tokens instead.",
  );
}
