import { sha256 } from "./sha256.js";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** One spelling for equal values: keys are sorted, and a null field is an absent one. */
export function canonicalJson(value: unknown, mapText = (text: string) => text): string {
  return JSON.stringify(value ?? null, (_key, item: unknown) => {
    if (typeof item === "string") return mapText(item);
    if (!isObject(item)) return item;
    const fields = Object.entries(item).filter(([, field]) => field != null);
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** The value of an object that has just one. */
export function soleValue(value: unknown): unknown {
  const values = isObject(value) ? Object.values(value).filter((field) => field != null) : [];
  return values.length === 1 ? values[0] : undefined;
}

export function leavesOf(value: unknown): unknown[] {
  return typeof value === "object" && value ? Object.values(value).flatMap(leavesOf) : [value];
}

export function stringsOf(value: unknown): string[] {
  return leavesOf(value).filter((leaf) => typeof leaf === "string");
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A value on one line, for a message. */
export function excerpt(value: unknown, length = 120): string {
  const text = JSON.stringify(value ?? null);
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function digest(text: string): string {
  return sha256(text).slice(0, 12);
}
