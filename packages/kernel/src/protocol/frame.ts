import { isRecord } from "../is-record.js";
import { KernelError } from "../kernel-error.js";

export type Id = string | number;

export type Frame =
  | { type: "request"; id: Id | undefined; method: string; params: unknown }
  | { type: "result"; id: Id; result: unknown }
  | { type: "error"; id: Id; error: KernelError }
  | { type: "malformed" };

const FRAME_START = /\{\s*"(?:jsonrpc|id|method|result|error)"\s*:/g;
/** Each try parses the rest of the line, so their number is bounded. */
const MAX_TRIES = 8;

/**
 * Tells frames from whatever else a program prints on the same stream. Text printed without a
 * newline may come before a frame. Only a line that opens as a frame can be a malformed one.
 */
export function parseLine(line: string): { printed?: string; frame?: Frame } {
  const whole = parseFrame(line);
  if (whole) return { frame: whole };
  if (!line.includes('"jsonrpc"')) return { printed: line };
  let tries = 0;
  for (const { index } of line.matchAll(FRAME_START)) {
    if (++tries > MAX_TRIES) break;
    const frame = index > 0 ? parseFrame(line.slice(index)) : undefined;
    const printed = line.slice(0, index);
    if (frame && frame.type !== "malformed" && !isCutOff(printed)) return { printed, frame };
  }
  return isCutOff(line) ? { frame: { type: "malformed" } } : { printed: line };
}

function isCutOff(text: string): boolean {
  return opensAsFrame(text) && text.includes('"jsonrpc"') && parseJson(text) === undefined;
}

export function opensAsFrame(text: string): boolean {
  return text.slice(0, 100).search(FRAME_START) === 0;
}

function parseFrame(text: string): Frame | undefined {
  const message = text.startsWith("{") ? parseJson(text) : undefined;
  if (!isRecord(message) || !("jsonrpc" in message)) return undefined;
  const { jsonrpc, id, method, params, error } = message;
  const hasId = typeof id === "number" || typeof id === "string";
  if (jsonrpc !== "2.0") return { type: "malformed" };
  if (typeof method === "string") {
    return { type: "request", id: hasId ? id : undefined, method, params };
  }
  if (hasId && isRecord(error)) return { type: "error", id, error: fromWire(error) };
  if (hasId && "result" in message && !error) return { type: "result", id, result: message.result };
  return { type: "malformed" };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON-RPC's error codes are numbers, so the stable string travels inside `data`. */
export function toWire({ code, message, data }: KernelError): object {
  return { code: code === "unknown_method" ? -32601 : -32000, message, data: { code, data } };
}

function fromWire({ message, data }: Record<string, unknown>): KernelError {
  const text = typeof message === "string" ? message : "The driver gave no reason.";
  return isRecord(data) && typeof data.code === "string"
    ? new KernelError(data.code, text, { data: data.data })
    : new KernelError("driver_error", text, { data });
}
