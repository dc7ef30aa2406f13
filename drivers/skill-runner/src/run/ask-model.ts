import type { Endpoint } from "../endpoint/endpoint.js";
import type { Message } from "../endpoint/request-body.js";
import { addUsage, type Usage } from "../endpoint/usage.js";
import type { Reply } from "../reply/reply.js";
import { RunnerError } from "../runner-error.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { correction } from "./prompt.js";

/** What a run may spend, and has spent so far, over all its phases, retries and tiers. */
export interface Allowance {
  usage: Usage;
  maxCalls: number;
  retries: number;
  signal?: AbortSignal;
}

// A refusal or a cut-off answer would only come again.
const worthRetrying = ["invalid_answer", "no_json", "ambiguous"];

export function callsLeft({ usage, maxCalls }: Allowance): number {
  return maxCalls - usage.calls;
}

/** Asks until `accept` takes a reply, each time naming the fault that it threw. */
export async function askModel<Answer>(
  endpoint: Endpoint,
  question: { messages: Message[]; schema: JsonSchema | null; accept(reply: Reply): Answer },
  allowance: Allowance,
): Promise<Answer> {
  const spend = (usage?: Usage) => {
    if (usage) allowance.usage = addUsage(allowance.usage, usage);
  };
  let { messages } = question;

  for (let retries = 0; ; retries++) {
    const schema = question.schema ?? undefined;
    const request = { messages, schema, signal: allowance.signal, maxCalls: callsLeft(allowance) };
    const reply = await endpoint.complete(request).catch((error) => {
      if (error instanceof RunnerError) spend(error.data.usage);
      throw error;
    });
    spend(reply.usage);
    try {
      return question.accept(reply);
    } catch (error) {
      const mayRetry = retries < allowance.retries && callsLeft(allowance) > 0;
      if (!(mayRetry && error instanceof RunnerError && worthRetrying.includes(error.code)))
        throw error;
      messages = [...messages, ...correction(reply.content, error.message)];
    }
  }
}
