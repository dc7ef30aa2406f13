import type { Example } from "../skill/skill.js";
import { createHinter } from "./hint/hinter.js";
import { labelsOf } from "./labels.js";
import { textOf } from "./leaves.js";
import { createRanker } from "./ranker.js";

export interface Bank {
  /** The `k` examples most useful for this input, best last. */
  pick(input: unknown, k: number): Example[];
  /**
   * Labels and quoted values, found with no model; nothing if the bank's outputs quote nothing from their
   * inputs. The first call trains a tagger.
   */
  hint(input: unknown): unknown;
}

/** `outputSchema` is a JSON Schema, or null for a text output. */
export function createBank(examples: readonly Example[], outputSchema?: unknown): Bank {
  const rows = [...new Map(examples.map((row) => [JSON.stringify(row), row])).values()];
  const outputs = rows.map(({ output }) => output);
  const labels = labelsOf(outputs, outputSchema);
  const texts = rows.map(({ input }) => textOf(input));
  const rank = createRanker(texts, labels);
  let hinter: ReturnType<typeof createHinter> | undefined;

  return {
    pick(input, k) {
      if (k < 1) return [];
      return rank(textOf(input), k)
        .flatMap((row) => rows[row] ?? [])
        .reverse();
    },

    hint(input) {
      hinter ??= createHinter(texts, outputs, labels);
      const text = textOf(input);
      const [nearest] = rank(text, 1);
      return nearest === undefined ? undefined : hinter(text, nearest);
    },
  };
}
