import { isRecord, KernelError } from "../kernel-error.js";

export type Id = string | number;

export type Frame =
  | { type: "request"; id: Id | undefined; method: string; params: unknown }
  | { type: "result"; id: Id; result: unknown }
  | { type: "error"; id: Id | null; error: KernelError }
  | { type: "malformed" };

const FRAME_START = /\{\s*"(?:jsonrpc|id|method|result|error)"\s*:/;

/**
 * Tells frames from whatever else a program prints on the same stream. Text printed without a
 * newline may come before a frame. Only a line that opens as a frame can be a malformed one.
 */
export function parseLine(line: string): { printed?: string; frame?: Frame } {
  const whole = parseFrame(line);
  if (whole) return { frame: whole };
  if (!line.includes('"jsonrpc"')) return { printed: line };
  const starts = [line.search(FRAME_START), line.lastIndexOf('{"jsonrpc"')];
  if (starts[0] === 0 && !isJson(line)) {
    const printed = line.slice(0, starts[1]);
    if (!isJson(printed)) return { frame: { type: "malformed" } };
  }
  for (const start of starts) {
    const frame = start > 0 ? parseFrame(line.slice(start)) : undefined;
    if (frame && frame.type !== "malformed") return { printed: line.slice(0, start), frame };
  }
  return { printed: line };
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
  if (isRecord(error)) return { type: "error", id: hasId ? id : null, error: fromWire(error) };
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

function isJson(text: string): boolean {
  return parseJson(text) !== undefined;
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
