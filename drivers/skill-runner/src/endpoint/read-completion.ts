import { z } from "zod";
import type { Reply } from "../reply/reply.js";
import type { Failure } from "./client.js";
import type { Model } from "./model.js";
import type { Usage } from "./usage.js";

const text = z.string().nullish();
const count = z.number().nonnegative().nullish().catch(null);
const parts = z
  .array(z.object({ type: z.string(), text }))
  .transform((all) => all.map((part) => (part.type === "text" ? (part.text ?? "") : "")).join(""));

const choiceSchema = z.object({
  finish_reason: text,
  error: z.unknown().optional(),
  message: z.object({
    content: z.union([text, parts]),
    refusal: text,
    // DeepSeek and llama.cpp; Ollama, vLLM and OpenRouter; others. Some send two of them.
    reasoning_content: text,
    reasoning: text.catch(null),
    reasoning_text: text,
  }),
});

const bodySchema = z.object({
  error: z.unknown().optional(),
  choices: z.array(choiceSchema).nullish().catch(null),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
      // DeepSeek.
      prompt_cache_hit_tokens: count,
    })
    .nullish()
    .catch(null),
  // llama.cpp.
  timings: z.object({ cache_n: count }).nullish().catch(null),
});

const statusSchema = z.object({ code: z.coerce.number().int().min(400).max(599) });

/** The server stopped partway: OpenRouter; DeepSeek; vLLM; Zhipu. */
const INTERRUPTED = ["error", "insufficient_system_resource", "abort", "network_error"];

/** OpenAI's word for the finish reasons of Mistral, Zhipu, and gateways that pass them through. */
const SYNONYMS = new Map([
  ["model_length", "length"],
  ["model_context_window_exceeded", "length"],
  ["max_tokens", "length"],
  ["max_output_tokens", "length"],
  ["sensitive", "content_filter"],
  ["safety", "content_filter"],
  ["refusal", "content_filter"],
]);

/** Reads the body of a 200, which may still hold a failure, and may still have been paid for. */
export function readCompletion(
  raw: string,
  prices: Model["prices"],
): { usage: Usage; outcome: Reply | Failure } {
  const body = parseBody(raw);
  return { usage: usageOf(body, prices), outcome: outcomeOf(body, raw) };
}

type Body = z.infer<typeof bodySchema>;

function parseBody(raw: string): Body {
  try {
    return bodySchema.parse(JSON.parse(raw));
  } catch {
    return {};
  }
}

function outcomeOf(body: Body, raw: string): Reply | Failure {
  const choice = body.choices?.[0];
  const error = body.error || choice?.error;
  if (error) return { status: statusSchema.safeParse(error).data?.code ?? 200, body: error };
  if (!choice) return { status: 200, body: `not a chat completion: ${raw}` };

  const { message } = choice;
  const reason = choice.finish_reason?.toLowerCase() ?? "";
  if (INTERRUPTED.includes(reason)) {
    return { status: 200, body: `the server stopped partway (${reason})` };
  }
  return {
    content: message.content ?? "",
    reasoning: message.reasoning_content || message.reasoning || message.reasoning_text || "",
    finishReason: SYNONYMS.get(reason) ?? (reason || null),
    refusal: message.refusal || null,
  };
}

function usageOf({ usage, timings }: Body, prices: Model["prices"]): Usage {
  const input_tokens = usage?.prompt_tokens ?? 0;
  const output_tokens = usage?.completion_tokens ?? 0;
  const cached_tokens = Math.min(
    input_tokens,
    usage?.prompt_tokens_details?.cached_tokens ??
      usage?.prompt_cache_hit_tokens ??
      timings?.cache_n ??
      0,
  );
  const cost =
    prices && input_tokens + output_tokens > 0
      ? ((input_tokens - cached_tokens) * prices.input +
          cached_tokens * (prices.cached ?? prices.input) +
          output_tokens * prices.output) /
        1e6
      : null;
  return { calls: 1, input_tokens, output_tokens, cached_tokens, cost };
}
