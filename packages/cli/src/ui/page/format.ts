import { printable } from "../../terminal/printable.js";

export { count, percent } from "../../terminal/format.js";

/** A value as people read it. Characters that could hide or reorder text show as escapes. */
export function readable(value: unknown): string {
  const fields = typeof value === "object" && value !== null ? Object.values(value) : [];
  const sole = !Array.isArray(value) && fields.length === 1 ? fields[0] : value;
  const text = typeof sole === "string" ? sole : (JSON.stringify(value) ?? "(none)");
  return printable(text.replaceAll("\r\n", "\n"));
}

export function sentence(note: string): string {
  return readable(note).replace(/^./, (first) => first.toUpperCase());
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Prices are in whatever currency reyn.yaml gives them. */
export function cost(amount: number): string {
  return amount.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function moment(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
