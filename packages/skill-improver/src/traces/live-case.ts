import { isObject, stringsOf } from "../json.js";
import type { Case } from "../target.js";
import type { Trace } from "./trace.js";

/** Longer text is prose: no later run will repeat it word for word, however good it is. */
const LONGEST_EXACT_TEXT = 100;

type Check = Pick<Case, "expected" | "criteria">;

/** The case that a run's feedback makes. A bare "fail" names nothing to check, so it makes none. */
export function liveCase({ run_id, input, output, feedback }: Trace): Case | undefined {
  if (!feedback || input === undefined) return undefined;
  const { pass, note, expected } = feedback;
  const check: Check = pass ? approved(expected ?? output) : {};
  if (!pass && expected !== undefined) check.expected = expected;
  if (!pass && note) check.criteria = [note];
  if (check.expected === undefined && !check.criteria) return undefined;
  return { id: `live-${run_id}`, input, ...check, origin: "live" };
}

export function approved(output: unknown): Check {
  const judged = { criteria: [`Agrees in substance with this answer: ${JSON.stringify(output)}`] };
  if (!isObject(output)) return isProse(output) ? judged : { expected: output ?? undefined };
  const exact = Object.entries(output).filter(([, value]) => !isProse(value));
  return exact.length > 0 ? { expected: Object.fromEntries(exact) } : judged;
}

function isProse(value: unknown): boolean {
  return stringsOf(value).some((text) => text.length > LONGEST_EXACT_TEXT);
}
