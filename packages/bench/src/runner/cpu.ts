// CPU per run of the runner's library call, the AI SDK's generateObject and the bare client.
import assert from "node:assert/strict";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateObject } from "ai";
import OpenAI from "openai";
import { z } from "zod";
import { cpuMs, median } from "../measure.js";
import { startInstantEndpoint } from "./instant-endpoint.js";
import { STEPS, scratchRunner } from "./scratch-runner.js";

const [WARM_UP_ROUNDS, ROUNDS, RUNS] = [3, 15, 300];

const prompt = "Will it rain in Bergen tomorrow?";
const answer = { want: "weather", args: { city: "Bergen", day: "tomorrow" } };
const zodSchema = z.strictObject({
  want: z.enum(["weather", "alarm", "music"]),
  args: z.strictObject({ city: z.string().nullable(), day: z.string().nullable() }),
});
const schema = z.toJSONSchema(zodSchema);
const system = STEPS.join("\n");

const { baseUrl: baseURL, stop } = await startInstantEndpoint(JSON.stringify(answer));
const run = scratchRunner(baseURL, { output: { schema } });
const provider = createOpenAICompatible({ name: "peer", baseURL, supportsStructuredOutputs: true });
const model = provider("instant");
const client = new OpenAI({ baseURL, apiKey: "none" });

const callers: Record<string, () => Promise<unknown>> = {
  runner: () => run(prompt),
  generateObject: async () =>
    (await generateObject({ model, schema: zodSchema, system, prompt })).object,
  "openai, unchecked": async () => {
    const { choices } = await client.chat.completions.create({
      model: "instant",
      messages: [
        { role: "system", content: system },
        { role: "user", content: prompt },
      ],
      response_format: { type: "json_schema", json_schema: { name: "answer", schema } },
    });
    return JSON.parse(choices[0]?.message.content ?? "");
  },
};

const arms = Object.entries(callers).map(([name, call]) => ({ name, call, ms: [] as number[] }));
for (const { call } of arms) assert.deepEqual(await call(), answer);

for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  // The order alternates, so that no arm always collects the same other's garbage.
  for (const { call, ms } of round % 2 ? arms.toReversed() : arms) {
    const total = await cpuMs(async () => {
      for (let i = 0; i < RUNS; i++) await call();
    });
    if (round >= 0) ms.push(total / RUNS);
  }
}
stop();

const peer = median(arms.find(({ name }) => name === "generateObject")?.ms ?? []);
console.table(
  arms.map(({ name, ms }) => ({
    name,
    "CPU ms a run (median)": median(ms).toFixed(3),
    "range of rounds": `${Math.min(...ms).toFixed(3)} to ${Math.max(...ms).toFixed(3)}`,
    "to generateObject": (median(ms) / peer).toFixed(2),
  })),
);
