import { KernelError } from "./kernel-error.js";

const MAX_DEPTH = 256;
const DATA_KEY = { enumerable: true, writable: true, configurable: true };

class NotJson {
  readonly path: (string | number)[] = [];
  constructor(readonly found: string) {}
}

/**
 * What a JSON round trip would give, without copying long strings. It lets the kernel check the
 * very value that the other side gets, in or out of process. Values that JSON would silently
 * spoil, such as NaN or a Map, are refused with `code`.
 */
export function copyJson(value: unknown, code: string, what: string): unknown {
  try {
    return copy(value, 0) ?? null;
  } catch (error) {
    if (!(error instanceof NotJson)) throw error;
    const place = error.path.length > 0 ? ` at /${error.path.slice(0, 8).join("/")}` : "";
    throw new KernelError(code, `${what} must be JSON, but found ${error.found}${place}.`);
  }
}

function copy(value: unknown, depth: number): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new NotJson(String(value));
  if (typeof value === "bigint") throw new NotJson("a BigInt");
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DEPTH) throw new NotJson(`a cycle, or more than ${MAX_DEPTH} levels,`);
  if (Array.isArray(value)) return [...value].map((item, at) => copyAt(at, item, depth) ?? null);
  if ("toJSON" in value && typeof value.toJSON === "function") {
    return copy(value.toJSON(), depth + 1);
  }
  if (value instanceof Map || value instanceof Set || value instanceof Promise) {
    throw new NotJson(`a ${value.constructor.name}`);
  }

  const record: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const item = copyAt(key, (value as Record<string, unknown>)[key], depth);
    if (item === undefined) continue;
    // Assigning to `__proto__` would set the prototype instead of making a key.
    if (key === "__proto__") Object.defineProperty(record, key, { ...DATA_KEY, value: item });
    else record[key] = item;
  }
  return record;
}

function copyAt(key: string | number, item: unknown, depth: number): unknown {
  try {
    return copy(item, depth + 1);
  } catch (error) {
    if (error instanceof NotJson) error.path.unshift(key);
    throw error;
  }
}
