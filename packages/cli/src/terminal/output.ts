import { printable } from "./printable.js";

export interface OutputOptions {
  json?: boolean;
}

/** A command's result, on stdout. */
export function print(options: OutputOptions, value: unknown, text: () => string): void {
  console.log(printable(options.json ? JSON.stringify(value) : text()));
}

/** Anything that is not the result, on stderr. */
export function say(message: string): void {
  console.error(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${printable(message)}`);
}
