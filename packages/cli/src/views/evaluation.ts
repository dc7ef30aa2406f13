import type { EvalRecord, PastEvaluation } from "@reyn/skill-improver/eval";
import { oneLine, percent, section, shortHash, table } from "../terminal/format.js";

export function rateView(rate: { pass_rate: number | null; interval: [number, number] }): string {
  if (rate.pass_rate === null) return "-";
  return `${percent(rate.pass_rate)} (${rate.interval.map(percent).join(" to ")})`;
}

export function caseView(result: {
  id: string;
  input?: string;
  reason?: string;
  must_pass?: boolean;
}) {
  const mark = result.must_pass ? " (must_pass)" : "";
  return `${oneLine(result.id, 40)}${mark}  ${oneLine(result.input, 100)}\n  ${oneLine(result.reason, 240)}`;
}

export function evaluationView(record: EvalRecord, { failures }: { failures: number }): string {
  const { passed, failed, fields, tags, confusions } = record;
  const listed = (status: string) =>
    mostTellingFirst(record.results.filter((result) => result.status === status)).map(caseView);
  const tallies = (rows: EvalRecord["tags"]) =>
    lines(
      rows.map((row) => [
        oneLine(row.name, 40),
        percent(row.passed / row.cases),
        `${row.passed}/${row.cases}`,
      ]),
    );
  const mistakes = confusions.map(({ count, field, expected, actual }) => [
    `${count}×`,
    `${field && `${field}: `}${oneLine(expected, 45)} → ${oneLine(actual, 45)}`,
  ]);

  const version = `${record.skill} ${shortHash(record.skill_version_hash)}`;
  const score = `${passed} of ${passed + failed} passed, ${rateView(record)}`;
  return [
    [`${version}: ${passed + failed ? score : "no case was scored"}`, ...notes(record)].join("\n"),
    ...section("By field", fields.length > 1 ? tallies(fields) : []),
    ...section("By tag", tallies(tags)),
    ...section("Common mistakes (expected → got)", lines(mistakes)),
    ...section("Failing cases", listed("fail"), failures),
    ...section("Not scored", listed("error"), failures),
  ].join("\n\n");
}

export function historyView(evaluations: PastEvaluation[]): string {
  const rows = evaluations.map((one) => [
    one.time.slice(0, 19).replace("T", " "),
    shortHash(one.skill_version_hash),
    rateView(one),
    ...[one.passed, one.failed, one.errors, one.seen].map(String),
  ]);
  const heads = ["time (UTC)", "version", "pass rate (95%)", "passed", "failed", "errors", "seen"];
  return table([heads, ...rows]);
}

/** `must_pass` cases, then one case of each mistake, then the rest. */
function mostTellingFirst(results: EvalRecord["results"]) {
  const firstWith = new Map(results.toReversed().map((result) => [result.reason, result]));
  const rank = (result: (typeof results)[number]) =>
    result.must_pass ? 0 : firstWith.get(result.reason) === result ? 1 : 2;
  return results.toSorted((a, b) => rank(a) - rank(b));
}

function notes({ seen, errors, unreviewed, not_in_schema }: EvalRecord): string[] {
  const facts = {
    "Not counted, because the skill holds them as examples": seen,
    "Not counted, because they could not be scored": errors,
    "Written by a model and not yet reviewed": unreviewed,
    "Expected, but not in the skill's output schema": oneLine(not_in_schema.join(", "), 200),
  };
  return Object.entries(facts).flatMap(([label, fact]) => (fact ? `${label}: ${fact}` : []));
}

function lines(rows: string[][]): string[] {
  return rows.length ? table(rows).split("\n") : [];
}
