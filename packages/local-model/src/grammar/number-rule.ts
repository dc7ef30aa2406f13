import { literal, oneOf } from "./gbnf.js";
import type { Schema } from "./schema.js";

const widestListedRange = 1000;

/** A narrow range is listed number by number. Of a wide or open one, only the sign is enforced. */
export function numberRule(schema: Schema, isInteger: boolean): string {
  const low = Math.max(schema.minimum ?? -Infinity, schema.exclusiveMinimum ?? -Infinity);
  const high = Math.min(schema.maximum ?? Infinity, schema.exclusiveMaximum ?? Infinity);
  const unlisted = `${low < 0 ? '"-"? ' : ""}natural${isInteger ? "" : " fraction?"}`;
  const wholeBounds = Number.isInteger(low) && Number.isInteger(high);
  if (high - low > widestListedRange || !(isInteger || wholeBounds)) return unlisted;

  const options: string[] = [];
  for (let whole = Math.ceil(low); whole <= high; whole++) {
    if (whole !== schema.exclusiveMinimum && whole !== schema.exclusiveMaximum) {
      options.push(literal(whole));
    }
    if (!isInteger && whole < high) {
      const before = whole < 0 ? `"-${-whole - 1}"` : literal(whole);
      options.push(`${before} "." [0-9]{0,8} [1-9]`);
    }
  }
  return options.length > 0 ? oneOf(options) : unlisted;
}
