import type { Usage } from "../target.js";

/** Adds up reported usage. A report without `calls` is one call; a cost nobody gave is null. */
export function sumUsage(reports: readonly Partial<Usage>[]): Usage {
  const total: Usage = { calls: 0, input_tokens: 0, output_tokens: 0, cost: null };
  for (const { calls = 1, input_tokens = 0, output_tokens = 0, cost } of reports) {
    total.calls += calls;
    total.input_tokens += input_tokens;
    total.output_tokens += output_tokens;
    if (cost != null) total.cost = (total.cost ?? 0) + cost;
  }
  return total;
}
