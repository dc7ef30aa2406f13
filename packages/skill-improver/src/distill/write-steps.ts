import { z } from "zod";
import type { Models } from "../budget/models.js";
import { readFailure } from "../budget/run-failure.js";
import { askStdlib } from "../eval/ask-stdlib.js";
import type { Parts, SkillContent } from "../target.js";

const lines = z.array(z.string().trim().min(1));

/**
 * Has the main model turn each text into fixed steps. It is shown no case, so none can leak into
 * them. Where it cannot, the original's words stay, and `problem` says why.
 */
export async function writeSteps(
  { parts: { texts }, input, output }: SkillContent,
  models: Models,
  signal?: AbortSignal,
): Promise<{ texts: Parts["texts"]; problem?: string }> {
  const unchanged = (problem: string) => {
    const steps = texts.steps?.split("\n");
    const isList = steps !== undefined && "boundaries" in texts;
    return { texts: isList ? { ...texts, steps: numbered(steps) } : texts, problem };
  };
  const question = models.question?.();
  if (!question) return unchanged("there is no main model strong enough to write them");

  const shape = Object.keys(texts).map((name) => {
    return [name, name === "boundaries" ? lines : lines.min(2)] as const;
  });
  const answer = await askStdlib({
    ask: question.ask,
    skill: "distill_steps",
    request: { texts, input_schema: input, output_schema: output },
    reply: z.object({ texts: z.object(Object.fromEntries(shape)) }),
    signal,
  }).catch((error: unknown) => {
    const { code, message } = readFailure(error);
    if (code !== "budget_spent" && !signal?.aborted) throw error;
    return { problem: message };
  });
  if ("problem" in answer) return unchanged(answer.problem);
  await question.keep();

  const written = Object.entries(answer.value.texts).map(([name, list]) => {
    const flat = list.map((line) => line.replace(/\s+/g, " "));
    return [name, name === "boundaries" ? flat.join("\n") : numbered(flat)];
  });
  return { texts: Object.fromEntries(written) };
}

function numbered(steps: string[]): string {
  return steps.map((step, at) => `${at + 1}. ${step.replace(/^\d+([.)]\s|、)\s*/, "")}`).join("\n");
}
