import type { Proposal } from "@reyn/skill-improver";
import { percent, table } from "../terminal/format.js";

type Costs = NonNullable<Proposal["per_run"]>;

/** The quality and cost of a skill and of its small-tier twin. */
export function sideBySideView(holdout: Proposal["holdout"], costs: Costs): string {
  const rows = sideBySide(holdout, costs);
  return rows.length > 0 ? table([["", "original", "twin"], ...rows]) : "";
}

/** Rows of a title, the original's figure and the twin's. None unless both have run. */
export function sideBySide(holdout: Proposal["holdout"], { original, twin }: Costs): string[][] {
  if (!original || !twin) return [];
  const row = (title: string, cell: (usage: NonNullable<Costs["twin"]>) => string) => [
    title,
    cell(original),
    cell(twin),
  ];
  return [
    ["Pass rate", percent(holdout.before), percent(holdout.after)],
    row("Calls a run", ({ calls }) => calls.toFixed(2)),
    row("Input tokens a run", ({ input_tokens }) => input_tokens.toFixed(0)),
    row("Output tokens a run", ({ output_tokens }) => output_tokens.toFixed(0)),
    row("Cost of 1,000 runs", ({ cost }) =>
      cost === null ? "no prices" : (1000 * cost).toFixed(4),
    ),
  ];
}
