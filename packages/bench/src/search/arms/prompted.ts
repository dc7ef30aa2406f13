import type { Completion } from "../proxy.js";
import type { Row } from "../task.js";
import { type Arm, maxTokens, parseAnswer, type Setting, type Trained } from "./arm.js";
import { bm25 } from "./bm25.js";

/** A system prompt, then examples as chat turns, then the input, under the task's schema. */
export function prompted(
  { task, proxy }: Setting,
  prompt: string,
  examplesFor: (text: string) => Row[] = () => [],
): Trained {
  return {
    async answer({ text }) {
      const turns = examplesFor(text).flatMap(({ input, expected }) => [
        { role: "user", content: input.text },
        { role: "assistant", content: JSON.stringify(expected) },
      ]);
      const response = await fetch(`${proxy.url}/chat/completions`, {
        method: "POST",
        body: JSON.stringify({
          messages: [
            { role: "system", content: prompt },
            ...turns,
            { role: "user", content: text },
          ],
          response_format: {
            type: "json_schema",
            json_schema: { name: "answer", schema: task.schema },
          },
          max_tokens: maxTokens,
        }),
      });
      if (!response.ok) throw new Error(await response.text());
      return parseAnswer(((await response.json()) as Completion).choices[0]?.message.content);
    },
  };
}

export const draft: Arm = async (setting) => prompted(setting, setting.task.draft);

export const recordedGepa: Arm = async (setting) => {
  const { prompt, task_calls, reflection_calls, task_tokens } = setting.task.gepa;
  const spent = { calls: task_calls + reflection_calls, tokens: task_tokens };
  return { ...prompted(setting, prompt), spent };
};

/** Sixteen examples: the first of each label, then the second of each, and so on. */
export const fewShot: Arm = async (setting) => {
  const { train, draft } = setting.task;
  const turn = (row: Row, at: number) =>
    train.slice(0, at).filter(({ expected }) => expected.want === row.expected.want).length;
  const examples = train
    .map((row, at) => ({ row, turn: turn(row, at) }))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, 16)
    .map(({ row }) => row);
  return prompted(setting, draft, () => examples);
};

export const nearestExamples: Arm = async (setting) => {
  const { train, draft } = setting.task;
  const rank = bm25(train, ({ input }) => input.text);
  return prompted(setting, draft, (text) => rank(text).slice(0, 8).reverse());
};
