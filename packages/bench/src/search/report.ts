import { gainInterval } from "@reyn/skill-improver/eval";
import { type Result, TIMED_ARMS } from "./measure.js";

/** By task, then by arm. An arm that has not been run is absent. */
export type Results = Record<string, Record<string, Result | undefined>>;

type Row = Result["rows"][number];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function score({ rows }: Result, field: "right" | "want" | "firstReply" = "right"): number {
  return 100 * mean(rows.map((row) => Number(row[field])));
}

/** Markdown tables of the scores, the costs and the paired comparisons. */
export function report(results: Results, arms: string[]): string {
  const tasks = Object.entries(results);
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const head = (...cells: string[]) => [line(cells), line(cells.map(() => "---"))];
  const names = tasks.map(([name]) => name);
  const cells = (arm: string, show: (result: Result) => string) =>
    tasks.map(([, byArm]) => (byArm[arm] ? show(byArm[arm]) : ""));
  const promptTokens = ({ rows }: Result) => Math.round(mean(rows.map((row) => row.promptTokens)));

  function meanGain(arm: string): string {
    const gains = tasks.map(([, { draft, [arm]: result }]) =>
      draft && result ? score(result) - score(draft) : NaN,
    );
    return Number.isNaN(mean(gains)) ? "" : mean(gains).toFixed(1);
  }
  const paired = (arm: string, peer: string, field: "right" | "want") =>
    line([
      `${arm} less ${peer}, ${field === "want" ? "`want` only" : "whole answer"}`,
      ...tasks.map(([, byArm]) => difference(byArm[arm]?.rows, byArm[peer]?.rows, field)),
    ]);

  return [
    ...head("Percent right (prompt tokens)", ...names, "Mean gain"),
    ...arms.map((arm) =>
      line([
        arm,
        ...cells(arm, (result) => `${score(result).toFixed(1)} (${promptTokens(result)})`),
        meanGain(arm),
      ]),
    ),
    "",
    ...head("Search: calls / thousand tokens", ...names),
    ...arms.map((arm) =>
      line([arm, ...cells(arm, ({ calls, tokens }) => `${calls} / ${Math.round(tokens / 1000)}`)]),
    ),
    "",
    ...head("CPU seconds a run", ...names),
    ...TIMED_ARMS.map((arm) =>
      line([arm, ...cells(arm, ({ seconds }) => seconds?.toFixed(1) ?? "")]),
    ),
    "",
    ...head("Points (paired 95% interval)", ...names),
    paired("ours", "gepa-recorded", "right"),
    paired("ours", "classifier", "want"),
    paired("ours-fixed", "gepa-recorded", "right"),
    line([
      "ours less its first replies",
      ...cells("ours", (result) => (score(result) - score(result, "firstReply")).toFixed(1)),
    ]),
    "",
    ...tasks.flatMap(([task, byArm]) =>
      arms.flatMap((arm) => (byArm[arm]?.note ? `- ${task}, ${arm}: ${byArm[arm].note}` : [])),
    ),
  ].join("\n");
}

function difference(
  ours: Row[] | undefined,
  theirs: Row[] | undefined,
  field: "right" | "want",
): string {
  if (!ours || !theirs) return "";
  const won = ours.filter((row, at) => row[field] && !theirs[at]?.[field]).length;
  const lost = ours.filter((row, at) => !row[field] && theirs[at]?.[field]).length;
  const points = (rate: number) => (100 * rate).toFixed(1);
  return `${points((won - lost) / ours.length)} (${gainInterval(won, lost, ours.length).map(points).join(" to ")})`;
}
