import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { Engine } from "./engine.js";
import { RequestError } from "./request-error.js";

const largestRequest = 4 * 1024 * 1024;
const defaultMaxTokens = 1024;

const textParts = z
  .array(z.object({ type: z.literal("text"), text: z.string() }))
  .transform((parts) => parts.map(({ text }) => text).join(""));

const chatRequest = z.object({
  messages: z
    .array(
      z.object({
        role: z.enum(["system", "developer", "user", "assistant"]),
        content: z.union([z.string(), textParts]),
      }),
    )
    .min(1),
  response_format: z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("text") }),
      z.object({ type: z.literal("json_object") }),
      z.object({ type: z.literal("json_schema"), json_schema: z.object({ schema: z.unknown() }) }),
    ])
    .default({ type: "text" })
    .transform((format) => {
      if (format.type === "json_schema") return format.json_schema.schema;
      return format.type === "json_object" ? { type: "object" } : undefined;
    }),
  max_tokens: z.int().positive().nullish(),
  max_completion_tokens: z.int().positive().nullish(),
  temperature: z.number().nonnegative().default(0),
  seed: z.int().optional(),
  stream: z.literal(false, "streaming is not supported").nullish(),
});

/** The part of OpenAI's API that running a skill needs. */
export function chatApi(model: { name: string; apiKey: string; engine(): Promise<Engine> }): Hono {
  const app = new Hono();
  app.use(bearerAuth({ token: model.apiKey }), bodyLimit({ maxSize: largestRequest }));

  app.post("/v1/chat/completions", async (context) => {
    const parsed = chatRequest.safeParse(await context.req.json().catch(() => "not JSON"));
    if (!parsed.success) throw new RequestError("invalid_request", z.prettifyError(parsed.error));
    const request = parsed.data;
    const answer = await (await model.engine()).complete({
      messages: request.messages,
      schema: request.response_format,
      maxTokens: request.max_completion_tokens ?? request.max_tokens ?? defaultMaxTokens,
      temperature: request.temperature,
      seed: request.seed,
      signal: context.req.raw.signal,
    });
    return context.json({
      id: randomUUID(),
      object: "chat.completion",
      created: Math.floor(Date.now() / 1000),
      model: model.name,
      choices: [
        {
          index: 0,
          message: { role: "assistant", content: answer.text },
          finish_reason: answer.finishReason,
        },
      ],
      usage: {
        prompt_tokens: answer.promptTokens,
        completion_tokens: answer.tokens,
        total_tokens: answer.promptTokens + answer.tokens,
        prompt_tokens_details: { cached_tokens: answer.cachedTokens },
      },
    });
  });

  app.onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    const { message } = error;
    return error instanceof RequestError
      ? context.json({ error: { code: error.code, message } }, 400)
      : context.json(
          { error: { code: "model_failed", message: `${model.name}: ${message}` } },
          500,
        );
  });
  return app;
}
