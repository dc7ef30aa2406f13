import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matchExpected } from "@reyn/skill-improver/eval";
import { cpuMs } from "../measure.js";
import { type Arm, parseAnswer, type Trained } from "./arms/arm.js";
import type { Completion, CountingProxy } from "./proxy.js";
import type { Row, Task } from "./task.js";

/** Timing pays for calls that the cache would spare, so it is kept to the main comparison. */
export const TIMED_ARMS = ["gepa-recorded", "ours"];
const TIMED_RUNS = 15;

export interface Result {
  /** What the search spent. */
  calls: number;
  tokens: number;
  note?: string;
  /** The mean CPU time of a run, the model's included. */
  seconds?: number;
  /** One for each test row. `firstReply` is before any local check or retry. */
  rows: { right: boolean; want: boolean; firstReply: boolean; promptTokens: number }[];
}

/** Trains an arm without the test rows, and then scores it on them. */
export async function measure(
  arm: Arm,
  { test, ...task }: Task,
  proxy: CountingProxy,
  { timed }: { timed: boolean },
): Promise<Result> {
  const dir = await mkdtemp(join(tmpdir(), "reyn-bench-"));
  const trained = await arm({ task, proxy, dir });
  const search = proxy.drain();
  const rows: Result["rows"] = [];
  for (const { input, expected } of test) {
    const output = await trained.answer(input);
    const [first] = proxy.drain();
    rows.push({
      right: matchExpected(expected, output).pass,
      want: matchExpected({ want: expected.want }, output).pass,
      firstReply: matchExpected(expected, parseAnswer(first?.choices[0]?.message.content)).pass,
      promptTokens: first?.usage.prompt_tokens ?? 0,
    });
  }
  const seconds = timed ? await timeRuns(trained, test, proxy) : undefined;
  await trained.close?.();
  await rm(dir, { recursive: true });
  return {
    calls: search.length,
    tokens: tokensOf(search),
    ...trained.spent,
    note: trained.note,
    seconds,
    rows,
  };
}

/** An untimed run comes first, so that a fixed prompt has its prefix cached, as it would in use. */
async function timeRuns({ answer }: Trained, [first, ...rows]: Row[], proxy: CountingProxy) {
  proxy.usesCache = false;
  if (first) await answer(first.input);
  const ms = await cpuMs(async () => {
    for (const { input } of rows.slice(0, TIMED_RUNS)) await answer(input);
  });
  proxy.usesCache = true;
  proxy.drain();
  return ms / TIMED_RUNS / 1000;
}

function tokensOf(completions: Completion[]): number {
  return completions.reduce(
    (sum, { usage }) => sum + usage.prompt_tokens + usage.completion_tokens,
    0,
  );
}
