import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matchExpected } from "@reyn/skill-improver/eval";
import { type Arm, parseAnswer } from "./arms/arm.js";
import type { Completion, CountingProxy } from "./proxy.js";
import type { Task } from "./task.js";

export interface Result {
  /** What the search spent. */
  calls: number;
  tokens: number;
  note?: string;
  /** One for each test row. `firstReply` is before any local check or retry. */
  rows: { right: boolean; want: boolean; firstReply: boolean; promptTokens: number }[];
}

/** Trains an arm without the test rows, and then scores it on them. */
export async function measure(
  arm: Arm,
  { test, ...task }: Task,
  proxy: CountingProxy,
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
  await trained.close?.();
  await rm(dir, { recursive: true });
  return {
    calls: search.length,
    tokens: tokensOf(search),
    ...trained.spent,
    note: trained.note,
    rows,
  };
}

function tokensOf(completions: Completion[]): number {
  return completions.reduce(
    (sum, { usage }) => sum + usage.prompt_tokens + usage.completion_tokens,
    0,
  );
}
