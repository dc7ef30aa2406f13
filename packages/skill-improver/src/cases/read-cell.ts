import { excerpt, parseJson } from "../json.js";
import type { Shape } from "./shape.js";
import { foldLabel } from "./table.js";

const TRUE = /^(true|yes|y|1|x)$/i;
const FALSE = /^(false|no|n|0)$/i;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A fault in one cell. The caller knows the line. */
export class CellError extends Error {}

/** Gives a spreadsheet cell the type that its schema asks for. Text stays text unless told. */
export function readCell(text: string, { types, labels }: Shape): unknown {
  const label =
    labels.find((item) => String(item) === text) ??
    onlyOne(labels.filter((item) => foldLabel(String(item)) === foldLabel(text)));
  if (label !== undefined) return label;
  if (types.includes("null") && text === "null") return null;
  if (types.length === 0 || types.includes("string")) return text;
  if (types.includes("boolean")) return readBoolean(text);
  if (types.includes("number") || types.includes("integer")) {
    if (NUMBER.test(text)) return Number(text);
    throw new CellError(`${excerpt(text)} is not a plain number. Write it like 1234.5.`);
  }
  const value = parseJson(text);
  if (typeof value === "object") return value;
  throw new CellError(`${excerpt(text)} is not a JSON ${types.join(" or ")}. Write it as JSON.`);
}

export function readBoolean(text: string): boolean {
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text);
  throw new CellError(`${excerpt(text)} is neither true nor false. Write one of those.`);
}

/** A JSON list, or items split at `separator`. */
export function readList(text: string, separator: RegExp): unknown {
  const value = parseJson(text);
  return Array.isArray(value) ? value : text.split(separator);
}

function onlyOne<T>(items: T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}
