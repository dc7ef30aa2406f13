import { labelsOf } from "./labels.js";
import { textOf } from "./leaves.js";
import { createRanker } from "./ranker.js";

export interface Example {
  input: unknown;
  output: unknown;
}

export interface Bank {
  /** The `k` examples most useful for this input, best last. */
  pick(input: unknown, k: number): Example[];
}

/** `outputSchema` is a JSON Schema, or null for a text output. */
export function createBank(examples: readonly Example[], outputSchema?: unknown): Bank {
  const rows = [...new Map(examples.map((row) => [JSON.stringify(row), row])).values()];
  const outputs = rows.map(({ output }) => output);
  const labels = labelsOf(outputs, outputSchema);
  const rank = createRanker(
    rows.map(({ input }) => textOf(input)),
    labels,
  );

  return {
    pick(input, k) {
      if (k < 1) return [];
      return rank(textOf(input), k)
        .flatMap((row) => rows[row] ?? [])
        .reverse();
    },
  };
}
