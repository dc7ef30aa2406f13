import { KernelError } from "./kernel-error.js";

const MAX_DEPTH = 256;

/**
 * What a JSON round trip would give, without copying long strings. It lets the kernel check the
 * very value that the other side gets, in or out of process. Values that JSON would silently
 * spoil, such as NaN or a Map, are refused with `code`.
 */
export function copyJson(value: unknown, code: string, what: string): unknown {
  const path: (string | number)[] = [];

  function refuse(cause: string): never {
    const place = path.length > 0 ? ` at /${path.slice(0, 8).join("/")}` : "";
    throw new KernelError(code, `${what} must be JSON, but found ${cause}${place}.`);
  }

  function child(key: string | number, item: unknown): unknown {
    if (path.push(key) > MAX_DEPTH) refuse(`a cycle, or more than ${MAX_DEPTH} levels,`);
    const copied = copy(item);
    path.pop();
    return copied;
  }

  function copy(item: unknown): unknown {
    if (typeof item === "number" && !Number.isFinite(item)) refuse(String(item));
    if (typeof item === "bigint") refuse("a BigInt");
    if (typeof item === "function" || typeof item === "symbol") return undefined;
    if (typeof item !== "object" || item === null) return item;
    if (Array.isArray(item)) return Array.from(item, (entry, index) => child(index, entry) ?? null);
    if ("toJSON" in item && typeof item.toJSON === "function") return copy(item.toJSON());
    if (item instanceof Map || item instanceof Set) refuse(`a ${item.constructor.name}`);
    const record: Record<string, unknown> = {};
    for (const [key, entry] of Object.entries(item)) {
      const copied = child(key, entry);
      if (copied === undefined) continue;
      // Assigning to `__proto__` would set the prototype instead of making a key.
      if (key === "__proto__") Object.defineProperty(record, key, { ...DATA_KEY, value: copied });
      else record[key] = copied;
    }
    return record;
  }

  return copy(value) ?? null;
}

const DATA_KEY = { enumerable: true, writable: true, configurable: true };
