import { shapeOf } from "../cases/shape.js";
import { groupBy, largestGroups } from "../group-by.js";
import { canonicalJson, isObject } from "../json.js";
import type { Case } from "../target.js";
import type { Mismatch } from "./match.js";
import type { RecordedResult } from "./record.js";
import { passRateInterval } from "./statistics.js";

const CONFUSIONS_KEPT = 20;

export interface Outcome {
  case: Case;
  result: RecordedResult & { mismatches?: Mismatch[]; output?: unknown };
}

/** An evaluation's totals, and where the skill fails. */
export function summarize(outcomes: Outcome[], outputSchema: object | null) {
  const count = (status: string) =>
    outcomes.filter(({ result }) => result.status === status).length;
  const [passed, failed] = [count("pass"), count("fail")];
  const scored = outcomes.filter(({ result }) => ["pass", "fail"].includes(result.status));
  return {
    cases: outcomes.length,
    passed,
    failed,
    errors: count("error"),
    seen: count("seen"),
    pass_rate: scored.length ? passed / scored.length : null,
    interval: passRateInterval(passed, scored.length),
    must_pass_failed: outcomes
      .filter(({ result }) => result.must_pass && ["fail", "error"].includes(result.status))
      .map(({ result }) => result.id),
    unreviewed: outcomes.filter((outcome) => outcome.case.origin === "model").length,
    fields: tally(scored.flatMap(fieldMarks)),
    tags: tally(
      scored.flatMap(({ case: { tags = [] }, result }) =>
        tags.map((name) => ({ name, pass: result.status === "pass" })),
      ),
    ),
    confusions: confusions(scored.flatMap(({ result }) => result.mismatches ?? [])),
    not_in_schema: notInSchema(outcomes, outputSchema),
  };
}

/** A failure that names no field, such as an unmet criterion, says nothing of any field. */
function fieldMarks({ case: { expected }, result: { status, mismatches } }: Outcome) {
  if (!isObject(expected) || (status === "fail" && !mismatches)) return [];
  return Object.keys(expected).map((name) => ({
    name,
    pass: !mismatches?.some(({ field }) => field === name || field === ""),
  }));
}

function tally(marks: { name: string; pass: boolean }[]) {
  return [...groupBy(marks, ({ name }) => name)]
    .map(([name, group]) => ({
      name,
      passed: group.filter(({ pass }) => pass).length,
      cases: group.length,
    }))
    .sort((a, b) => a.passed / a.cases - b.passed / b.cases);
}

/** The same mistake made more than once, commonest first. */
function confusions(mismatches: Mismatch[]) {
  return largestGroups(mismatches, canonicalJson, CONFUSIONS_KEPT)
    .filter(([, group]) => group.length > 1)
    .map(([, group]) => ({ ...group[0], count: group.length }));
}

function notInSchema(outcomes: Outcome[], outputSchema: object | null): string[] {
  const { fields } = shapeOf(outputSchema);
  if (fields.size === 0) return [];
  const lacking = outcomes
    .flatMap(({ case: { expected } }) => (isObject(expected) ? Object.entries(expected) : []))
    .flatMap(([field, value]) => {
      const labels = fields.get(field)?.labels;
      if (!labels) return value === null ? [] : [field];
      const isUnknown = typeof value === "string" && labels.length > 0 && !labels.includes(value);
      return isUnknown ? [`${field}=${value}`] : [];
    });
  return [...new Set(lacking)];
}
