import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "../reply/reply.js";
import { type Fault, RunnerError } from "../runner-error.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { createClient, type Failure } from "./client.js";
import { describeFailure } from "./describe-failure.js";
import { droppedPrompt } from "./dropped-prompt.js";
import { createHabits } from "./habits.js";
import { DEFAULTS, type Model } from "./model.js";
import { diagnose, roomForAnswer } from "./quirks.js";
import { readCompletion } from "./read-completion.js";
import { type Message, requestBody } from "./request-body.js";
import { createSlots } from "./slots.js";
import { addUsage, noUsage, type Usage } from "./usage.js";

export interface CompletionRequest {
  messages: Message[];
  /** The answer's JSON Schema. Servers may ignore it, so the caller still checks the answer. */
  schema?: JsonSchema;
  signal?: AbortSignal;
  /** The most HTTP requests to make, retries of every kind included. */
  maxCalls?: number;
}

export type Completion = Reply & { usage: Usage };

export interface Endpoint {
  complete(request: CompletionRequest): Promise<Completion>;
}

type Wait = (ms: number, signal?: AbortSignal) => Promise<unknown>;

const LONGEST_WAIT_MS = 60_000;

/** One model's client. It holds that model's concurrency cap, so make one a model and share it. */
export function createEndpoint(
  model: Model,
  wait: Wait = (ms, signal) => sleep(ms, undefined, { signal }),
): Endpoint {
  const key = (model.api_key ?? (model.api_key_env && process.env[model.api_key_env]))?.trim();
  const post = createClient(model, key);
  const inSlot = createSlots(model.concurrency ?? DEFAULTS.concurrency);
  const habits = createHabits();

  async function send(body: object, spent: { usage: Usage }, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const response = await post(body, signal);
    const { usage, outcome } =
      "text" in response
        ? readCompletion(response.text, model.prices)
        : { usage: { ...noUsage(), calls: 1 }, outcome: response };
    spent.usage = addUsage(spent.usage, usage);
    signal?.throwIfAborted();
    return { outcome, tokensRead: usage.input_tokens };
  }

  async function negotiate(request: CompletionRequest, spent: { usage: Usage }): Promise<Reply> {
    const { messages, schema, signal, maxCalls = Number.POSITIVE_INFINITY } = request;
    const fail = (code: string, message: string, fault: Fault) =>
      new RunnerError(code, message, { fault, usage: spent.usage });
    let maxTokens = model.max_tokens ?? DEFAULTS.max_tokens;
    let resized = false;
    let cutOff: Reply | undefined;
    let retries = 0;

    for (;;) {
      const form = habits.formFor(schema);
      const body = requestBody(model, { messages, schema, maxTokens, ...form });
      const { outcome, tokensRead } = await send(body, spent, signal);
      const mayCallAgain = spent.usage.calls + 1 <= maxCalls;

      if ("content" in outcome) {
        if (droppedPrompt(messages, tokensRead)) {
          const message = `${model.model} read only ${tokensRead} tokens of a longer prompt. Give it a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH), or shorten the input.`;
          throw fail("context_overflow", message, "request");
        }
        if (resized || !mayCallAgain || !needsMoreTokens(outcome)) return outcome;
        [cutOff, maxTokens, resized] = [outcome, maxTokens * 2, true];
        continue;
      }

      const { code, fault = "endpoint", advice, fix, retries: allowed = 0 } = diagnose(outcome);
      // What the server refused is the doubled budget, so the cut-off reply is all there is.
      if (cutOff && (code === "context_overflow" || code === "rejected")) return cutOff;
      const room: number | undefined = resized ? undefined : roomForAnswer(outcome);
      if (room && room < maxTokens) {
        [maxTokens, resized] = [room, true];
        if (mayCallAgain) continue;
      }
      if (fix && habits.learn(fix, form, schema) && mayCallAgain) continue;

      const delay = delayAfter(outcome, retries);
      if (retries++ >= allowed || delay > LONGEST_WAIT_MS || !mayCallAgain) {
        throw fail(code, `${describeFailure(outcome, model, key)} ${advice}`, fault);
      }
      await wait(delay, signal);
    }
  }

  return {
    async complete(request) {
      const spent = { usage: noUsage() };
      const refuse = (code: string, message: string) =>
        new RunnerError(code, message, { fault: "request", usage: spent.usage });
      if (model.api_key_env && !key) {
        const message = `The variable that api_key_env names for ${model.model}${shown(model.api_key_env)} is not set. Set it to the key.`;
        throw refuse("no_api_key", message);
      }
      if (request.maxCalls !== undefined && request.maxCalls < 1) {
        throw refuse("max_calls", "max_calls leaves no call to make. Raise it.");
      }
      try {
        const reply = await inSlot(() => negotiate(request, spent), request.signal);
        return { ...reply, usage: spent.usage };
      } catch (error) {
        throw request.signal?.aborted ? refuse("cancelled", "The run was cancelled.") : error;
      }
    },
  };
}

/** People paste the key itself where its variable's name belongs; keys are not all capitals. */
function shown(variable: string): string {
  return variable === variable.toUpperCase() ? `, ${variable},` : "";
}

/** A model that is writing blanks up to the cap, as some do under a grammar, would only go on. */
function needsMoreTokens({ finishReason, content }: Reply): boolean {
  return finishReason === "length" && content.length - content.trimEnd().length < 32;
}

function delayAfter({ retryAfterMs }: Failure, retries: number): number {
  return retryAfterMs ?? 500 * 2 ** retries * (1 - Math.random() / 4);
}
