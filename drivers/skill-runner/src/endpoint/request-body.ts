import type { JsonSchema } from "../schema/json-schema.js";
import { DEFAULTS, type Model } from "./model.js";
import { strictSchema } from "./strict-schema.js";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** The form of request that a server takes, as far as its refusals have shown. */
export interface Dialect {
  tokenField: "max_tokens" | "max_completion_tokens";
  temperature: boolean;
  thinking: boolean;
}

/** A `response_format`. Null sends none. */
export type Format =
  | { type: "json_schema"; json_schema: { name: string; schema: JsonSchema; strict: boolean } }
  | { type: "json_object" }
  | null;

/** The formats that can carry a schema, from the one that constrains most. */
export function formatsFor(schema: JsonSchema): Format[] {
  const strict = strictSchema(schema);
  const json_schema = { name: "answer", schema: strict ?? schema, strict: strict !== undefined };
  const asObject = schema.type === "object" ? [{ type: "json_object" } as const] : [];
  return [{ type: "json_schema", json_schema }, ...asObject, null];
}

interface Attempt {
  messages: Message[];
  schema: JsonSchema | undefined;
  format: Format;
  dialect: Dialect;
  maxTokens: number;
}

export function requestBody(model: Model, attempt: Attempt): object {
  const { messages, schema, format, dialect, maxTokens } = attempt;
  const fields = {
    model: model.model,
    messages: schema && format?.type !== "json_schema" ? askForJson(messages, schema) : messages,
    [dialect.tokenField]: maxTokens,
    temperature: dialect.temperature ? (model.temperature ?? DEFAULTS.temperature) : null,
    response_format: format,
    enable_thinking: dialect.thinking ? null : false,
    ...model.extra_body,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

/** DeepSeek and DashScope refuse json_object unless the prompt holds the word. */
function askForJson(messages: Message[], schema: JsonSchema): Message[] {
  const [first, ...rest] = messages;
  const system = first?.role === "system" ? first.content : undefined;
  if (system && /json/i.test(system)) return messages;
  const ask = `Answer with JSON that matches this schema: ${JSON.stringify(schema)}`;
  return system === undefined
    ? [{ role: "system", content: ask }, ...messages]
    : [{ role: "system", content: `${system}\n\n${ask}` }, ...rest];
}
