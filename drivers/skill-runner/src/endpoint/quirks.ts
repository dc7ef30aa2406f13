import type { Fault } from "../runner-error.js";
import type { Failure } from "./client.js";
import type { Dialect } from "./request-body.js";

/** What a failure means, and what to do about it. */
export interface Diagnosis {
  code: string;
  fault?: Fault;
  advice: string;
  /** How often the same request is worth sending again. */
  retries?: number;
  /** A change to the request that the server should accept. */
  fix?: Partial<Dialect> | "simpler format";
}

interface Quirk extends Diagnosis {
  status?: RegExp;
  says?: RegExp;
}

const REFUSED = /^(400|422)$/;
const rejected = { code: "rejected", advice: "Check the model's settings and extra_body." };
const throttled = { code: "rate_limited", advice: "Lower concurrency, or try later.", retries: 4 };
const noCredit = { code: "no_credit", advice: "Check the account's credit and quota." };

/** The first row that matches decides. A server is known by what it says, never by its URL. */
const QUIRKS: Quirk[] = [
  // A server that is still working on the request would only be slowed by another.
  { status: /timeout/, code: "timeout", advice: "Raise timeout_ms, or lower concurrency." },
  {
    status: /unreachable/,
    code: "transport",
    advice: "Check base_url, and that the server is running.",
    retries: 2,
  },
  // Following a redirect would take the key and the prompt to an address nobody configured.
  { status: /^3/, code: "redirected", advice: "If you trust that address, put it in base_url." },
  { status: /401/, code: "unauthorized", advice: "Check the key that api_key_env names." },

  // OpenRouter, DeepSeek.
  { status: /402/, ...noCredit },
  // DashScope words a per-minute throttle as OpenAI words an empty account. Only the help link
  // differs, and gateways drop it, so without one the request gets a single further try.
  { status: /429/, says: /#token-limit|aliyun|alibabacloud/, ...throttled },
  { says: /^(?=.*insufficient_quota)(?=.*openai\.com)/, ...noCredit },
  { says: /insufficient_quota/, ...noCredit, retries: 1 },
  { status: /429/, ...throttled },

  // In order: OpenAI; llama.cpp, also as a 500; vLLM, DeepSeek and LM Studio; DashScope; others.
  {
    says: /context_length_exceeded|context.size|context (length|window)|range of input length|(prompt|input) is too long/i,
    code: "context_overflow",
    fault: "request",
    advice: "Shorten the input, show fewer examples, or give the model a larger context.",
  },
  { status: /413/, code: "context_overflow", fault: "request", advice: "Shorten the input." },
  { status: /403/, code: "unauthorized", advice: "Check that the key may use this model." },

  // OpenAI's reasoning models. max_tokens goes first because Ollama and DeepSeek ignore the
  // other name silently.
  {
    status: REFUSED,
    says: /max_completion_tokens/,
    ...rejected,
    fix: { tokenField: "max_completion_tokens" },
  },
  // OpenAI's reasoning models. It goes out first because Ollama makes a missing temperature 1.
  // An error that merely repeats the request does not count.
  {
    status: REFUSED,
    says: /temperature(?!\\*["']: ?\d)/i,
    ...rejected,
    fix: { temperature: false },
  },
  // DeepSeek takes only json_object, LM Studio only json_schema, and some of DashScope's thinking
  // models neither. llama.cpp answers 500 for a schema that it cannot turn into a grammar.
  {
    status: /^(400|404|422|500|501)$/,
    says: /response.format|json.(schema|object|mode)|schema|grammar|structured.output/i,
    ...rejected,
    fix: "simpler format",
  },
  // DashScope: some models think only when streaming.
  { status: REFUSED, says: /enable_thinking/, ...rejected, fix: { thinking: false } },

  {
    status: /404|405/,
    code: "not_found",
    advice: "Check model, and base_url (often ends in /v1).",
  },
  // A failure with status 200 is a gateway's reply with no choices, or an error with no status.
  { status: /^(200|408|409|5..)$/, code: "transport", advice: "Try again later.", retries: 2 },
  // Gemini and many gateways refuse a response format without saying which field was wrong.
  {
    status: REFUSED,
    says: /invalid argument|provider returned error|参数有误/i,
    ...rejected,
    fix: "simpler format",
  },
];

export function diagnose({ status, body }: Failure): Diagnosis {
  const said = JSON.stringify(body) ?? "";
  const matches = (quirk: Quirk) =>
    (quirk.status?.test(String(status)) ?? true) && (quirk.says?.test(said) ?? true);
  return QUIRKS.find(matches) ?? rejected;
}

/** vLLM and DeepSeek count max_tokens against the context, and say how much the prompt took. */
export function roomForAnswer({ body }: Failure): number | undefined {
  const said = JSON.stringify(body) ?? "";
  const context = /maximum context length is (\d+)/.exec(said)?.[1];
  const prompt = /\b(\d+) (?:in the messages|input tokens|of text input)/.exec(said)?.[1];
  const room = Number(context) - Number(prompt);
  return room > 0 ? room : undefined;
}
