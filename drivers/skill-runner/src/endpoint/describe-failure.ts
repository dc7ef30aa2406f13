import type { Failure } from "./client.js";
import { DEFAULTS, type Model } from "./model.js";

const MAX_QUOTE = 400;

/** One sentence on what the server did. It quotes the server, less the key and control codes. */
export function describeFailure(failure: Failure, model: Model, key: string | undefined): string {
  const { status, body, retryAfterMs } = failure;
  const { origin, pathname } = new URL(model.base_url);
  const who = `${model.model} at ${origin}${pathname}`;
  if (status === "timeout") {
    return `${who} gave no answer within ${model.timeout_ms ?? DEFAULTS.timeout_ms} ms.`;
  }

  const said = key ? messageIn(body).replaceAll(key, "[key]") : messageIn(body);
  const quote = said
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_QUOTE);
  if (status === "unreachable") return `The connection to ${who} failed: ${quote}.`;
  const wait = retryAfterMs ? ` It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.` : "";
  return `${who} answered ${status}${quote && ` (${quote})`}.${wait}`;
}

/** `error` is an object at OpenAI and a string at LM Studio; vLLM has used `message` and `detail`. */
function messageIn(body: unknown): string {
  if (typeof body !== "object" || body === null) return String(body ?? "");
  if ("error" in body) return messageIn(body.error);
  if ("message" in body) return messageIn(body.message);
  if ("detail" in body) return messageIn(body.detail);
  return JSON.stringify(body);
}
