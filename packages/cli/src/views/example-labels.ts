import type { Example } from "@reyn/skill-improver";
import { oneLine } from "../terminal/format.js";

const MOST_LABELS = 12;

/** An output's first plain field, which in most skills is its label. */
export function labelOf({ output }: Example): string {
  const values = typeof output === "object" && output !== null ? Object.values(output) : [output];
  return oneLine(values.find((value) => typeof value !== "object") ?? "(none)", 30);
}

/** The commonest labels, and how many `more` there are. Answers that seldom repeat have none. */
export function countLabels(examples: Example[]) {
  const counts = new Map<string, number>();
  for (const label of examples.map(labelOf)) counts.set(label, (counts.get(label) ?? 0) + 1);
  const labels = counts.size <= examples.length / 2 ? [...counts].sort((a, b) => b[1] - a[1]) : [];
  return { commonest: labels.slice(0, MOST_LABELS), more: labels.slice(MOST_LABELS).length };
}
