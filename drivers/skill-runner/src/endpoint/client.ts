import OpenAI, { APIConnectionTimeoutError, APIError } from "openai";
import { httpFetch } from "./http-fetch.js";
import { DEFAULTS, type Model } from "./model.js";

/** A request that brought no completion. */
export interface Failure {
  status: number | "timeout" | "unreachable";
  /** The error's body, or what the network said. */
  body: unknown;
  retryAfterMs?: number;
}

class Client extends OpenAI {
  /** Keeps the whole body. The SDK keeps only `error`, and not every server uses that key. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ) {
    return new APIError(status, body ?? { message: text }, undefined, headers);
  }
}

/** Makes exactly one HTTP request a call: every retry is the endpoint's, which counts them. */
export function createClient(model: Model, key: string | undefined) {
  const url = new URL(model.base_url);
  const client = new Client({
    baseURL: url.origin + url.pathname.replace(/\/chat\/completions\/?$/, ""),
    defaultQuery: Object.fromEntries(url.searchParams),
    apiKey: "set by httpFetch",
    fetch: httpFetch(key),
    timeout: model.timeout_ms ?? DEFAULTS.timeout_ms,
    maxRetries: 0,
    // OPENAI_LOG would print prompts.
    logLevel: "off",
  });

  return async (body: object, signal?: AbortSignal): Promise<{ text: string } | Failure> => {
    // The SDK never removes its listener, which would pile up on a long-lived signal.
    const own = signal && new AbortController();
    const abort = () => own?.abort();
    signal?.addEventListener("abort", abort);
    try {
      const request = client.post("/chat/completions", { body, signal: own?.signal });
      return { text: await (await request.asResponse()).text() };
    } catch (error) {
      if (!(error instanceof APIError)) throw error;
      return failureOf(error);
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  };
}

function failureOf(error: APIError): Failure {
  if (error instanceof APIConnectionTimeoutError) return { status: "timeout", body: "" };
  const { status, headers, cause } = error;
  if (status === undefined || headers === undefined) {
    // Trying both IPv4 and IPv6 fails with an AggregateError that has no message of its own.
    const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    return { status: "unreachable", body: first instanceof Error ? first.message : error.message };
  }
  const location = status < 400 && headers.get("location");
  return { status, body: location || error.error, retryAfterMs: retryAfterMs(headers) };
}

function retryAfterMs(headers: Headers): number | undefined {
  const after = headers.get("retry-after") ?? "";
  return [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    after ? Number(after) * 1000 : Number.NaN,
    Math.max(0, Date.parse(after) - Date.now()),
  ].find((ms) => ms >= 0);
}
