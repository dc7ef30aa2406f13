import { once } from "node:events";
import { InvalidArgumentError } from "commander";
import type { Flags } from "./config-file.js";

export interface GlobalOptions extends Flags {
  json?: boolean;
}

/** A result goes to stdout, as JSON or as text. */
export async function print({ json }: GlobalOptions, value: unknown, text: () => string) {
  const line = printable(json ? JSON.stringify(value) : text());
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

export function say(message: string): void {
  console.error(printable(message));
}

/** Drivers choose this text, so it must not steer the terminal. The escapes are valid in JSON. */
function printable(text: string): string {
  const spell = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, spell);
}

export function table(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return rows.map((row) => line(row).join("  ").trimEnd()).join("\n");
}

/** Aborts on the first Ctrl-C or SIGTERM. A second one ends the process as usual. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => controller.abort());
  return controller.signal;
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
