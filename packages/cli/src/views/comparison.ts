import type { Comparison } from "@reyn/skill-improver/eval";
import type { HostHash } from "../hosts.js";
import { count, oneLine, percent, section, shortHash, table } from "../terminal/format.js";
import { caseView, rateView } from "./evaluation.js";

const FLIPS_SHOWN = 20;

export function comparisonView(
  skill: string,
  {
    verdict,
    versions,
    before = "",
    after,
    paired,
    live,
    hosts,
  }: Comparison & { hosts?: HostHash[] },
  saved: { version: number; hash: string }[],
): string {
  const name = (hash: string) => {
    const number = saved.findLast((entry) => entry.hash === hash)?.version;
    return number ? `v${number} ${shortHash(hash)}` : shortHash(hash);
  };
  const cell = (rate?: Comparison["versions"][number]["eval" | "live"]) =>
    rate ? `${rate.passed}/${rate.passed + rate.failed}  ${rateView(rate)}` : "-";
  const rows = versions.map((one) => [name(one.hash), cell(one.eval), cell(one.live)]);
  const hostRow = ({ host, hash, error }: HostHash) => [host, hash ? name(hash) : oneLine(error)];

  const conclusion = {
    regression: `Regression: ${name(after)} is worse than ${name(before)}.`,
    improvement: `Improvement: ${name(after)} is better than ${name(before)}.`,
    no_clear_change: `No clear change from ${name(before)} to ${name(after)}.`,
    nothing_to_compare:
      `Nothing to compare ${name(after)} with yet. ` +
      `Run \`reyn eval run ${skill}\` on the same cases before and after a change.`,
  }[verdict];

  return [
    ...(rows.length ? [table([["version", "latest eval (95%)", "live runs (95%)"], ...rows])] : []),
    ...(hosts ? [table([["host", "runs"], ...hosts.map(hostRow)])] : []),
    ...(paired ? pairedView(paired) : []),
    ...(live ? [`Live runs: ${significance(live)}.`] : []),
    conclusion,
  ].join("\n\n");
}

function pairedView(paired: NonNullable<Comparison["paired"]>): string[] {
  const { cases, before, after, interval, fixed, broken } = paired;
  const change = `${points(after - before)} points (${interval.map(points).join(" to ")})`;
  const caveat = paired.same_model
    ? ""
    : "\nThe two were evaluated on different models or settings.";
  return [
    `On ${count(cases, "case")} that neither version holds as an example: ${percent(before)} → ${percent(after)},\n` +
      `${change}, ${significance(paired)}.${caveat}`,
    ...section(`Broken: ${broken.length}`, broken.map(caseView), FLIPS_SHOWN),
    ...section(`Fixed: ${fixed.length} (with the old mistake)`, fixed.map(caseView), FLIPS_SHOWN),
  ];
}

function points(change: number): string {
  return `${change > 0 ? "+" : ""}${Math.round(change * 100)}`;
}

function significance({ p_worse, p_better }: { p_worse: number; p_better: number }): string {
  if (p_worse === p_better) return "no difference";
  const p = Math.min(p_worse, p_better);
  return `${p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`} for a ${p === p_worse ? "loss" : "gain"}`;
}
