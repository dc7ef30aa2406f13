import { z } from "zod";
import type { Run, Usage } from "../target.js";
import { askStdlib } from "./ask-stdlib.js";

const verdict = z.object({ pass: z.boolean(), reason: z.string().default("") });

type Judgement = { usage: Partial<Usage> } & (
  | { unmet: { criterion: string; reason: string }[] }
  | { problem: string }
);

/** Asks for a verdict on each criterion. Anything short of all of them is a problem, not a pass. */
export async function judge(options: {
  ask: Run;
  input: unknown;
  output: unknown;
  criteria: string[];
  signal?: AbortSignal;
}): Promise<Judgement> {
  const { ask, input, output, criteria, signal } = options;
  const answer = await askStdlib({
    ask,
    skill: "judge",
    request: { input, output, criteria },
    reply: z.object({ verdicts: z.array(verdict).length(criteria.length) }),
    signal,
  });
  if ("problem" in answer) return answer;

  const unmet = answer.value.verdicts.flatMap(({ pass, reason }, index) =>
    pass ? [] : [{ criterion: criteria[index] ?? "", reason }],
  );
  return { usage: answer.usage, unmet };
}
