import { isObject, valueAt } from "../schema/json-schema.js";
import type { Example } from "./skill.js";

export function exampleKey({ input, output }: Example): string {
  return JSON.stringify([input, output]);
}

/** Writes examples as one line of JSON each, with the keys spelt as the file's `values` do. */
export function exampleWriter(values: unknown): (example: Example) => string {
  const model = [["examples", 0], ["example_bank", 0], ["input"], ["output"]]
    .map((path) => valueAt(values, path))
    .find(isObject);
  const chinese = model && ("输入" in model || ("说明" in model && !("input" in model)));
  return ({ input, output }) =>
    JSON.stringify(chinese ? { 输入: input, 输出: output } : { input, output }, null, 1)
      // Strings hold no raw line break, so each one here is JSON.stringify's own.
      .replace(/,\n */g, ", ")
      .replace(/\n */g, "");
}

export function sameExamples(a: Example[], b: Example[]): boolean {
  return a.map(exampleKey).join() === b.map(exampleKey).join();
}
