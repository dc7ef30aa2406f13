import { readFileSync } from "node:fs";
import type { z } from "zod";
import { KernelError, messageOf } from "./kernel-error.js";

/** Checks one of the kernel's own formats, and names every faulty field. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, code: string, source: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => {
    const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
    return issue.path.length > 0 ? `${issue.path.join(".")}: ${message}` : message;
  });
  throw new KernelError(code, `${source}: ${faults.join("; ")}`);
}

export function readJson(file: string, code: string): unknown {
  let text = "";
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    return JSON.parse(text);
  } catch (cause) {
    const message = messageOf(cause).replace(/\s+/g, " ");
    // V8 quotes the text around a fault, which beside a store's URL may be a password.
    const reason = /postgres/i.test(text) ? message.replace(/, (\.\.\.)?".*/, "") : message;
    const position = /at position (\d+)/.exec(reason)?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new KernelError(code, `${file}${line}: cannot be read as JSON in UTF-8: ${reason}`);
  }
}
