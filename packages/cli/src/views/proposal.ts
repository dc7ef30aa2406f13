import type { Example, Proposal } from "@reyn/skill-improver";
import { count, oneLine, percent, table } from "../terminal/format.js";
import { countLabels } from "./example-labels.js";
import { sideBySideView } from "./side-by-side.js";

type Flips = Proposal["holdout"]["fixed"];

const FEW = 5;
const MOST_COPIES = 20;

/** All that a person weighs before approving. The scores come last, next to the question. */
export function proposalView(proposal: Proposal, { full = false } = {}): string {
  const { id, skill, note, reason, holdout, abridged, suggestions, unreviewed_cases } = proposal;
  const sections = [
    `Proposal ${id} for ${skill}: ${oneLine(note, 200)}`,
    abridged && !full
      ? `${diffView(abridged.diff)}\n\n${examplesView(abridged.added)}`
      : diffView(proposal.diff),
    ...copiedView(proposal, full),
    flipsView("Fixed", holdout.fixed, full ? Infinity : FEW),
    flipsView("Broken", holdout.broken, Infinity),
    listView(
      "Suggested, for you to do by hand",
      suggestions.map((text) => oneLine(text, Infinity)),
    ),
    unreviewed_cases > 0 &&
      `The scores rest on ${count(unreviewed_cases, "model-written case")} that nobody has reviewed.`,
    proposal.per_run && sideBySideView(holdout, proposal.per_run),
    reason,
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function proposalsView(proposals: (Proposal & { stale: boolean })[]): string {
  if (proposals.length === 0) return "No proposals are waiting.";
  return table(
    proposals.map(({ id, skill, created_at, holdout, verdict, stale, note }) => [
      id,
      oneLine(skill),
      created_at.slice(0, 10),
      `${percent(holdout.before)} → ${percent(holdout.after)}`,
      stale ? "stale" : verdict,
      oneLine(note, 60),
    ]),
  );
}

/** A CRLF file's line ends would otherwise show as escapes. */
export function diffView(diff: string): string {
  return diff.replaceAll("\r\n", "\n").trimEnd();
}

function examplesView(added: Example[]): string {
  const { commonest, more } = countLabels(added);
  const labels = commonest.map(([label, amount]) => `${amount} ${label}`);
  if (more > 0) labels.push(`and ${more} more`);
  const samples = [0, 1, 2].flatMap((third) => added[Math.floor((third * added.length) / 3)] ?? []);
  return listView(`${added.length} examples added, left out of this diff`, [
    ...(labels.length > 0 ? [labels.join(", ")] : []),
    ...samples.map(({ input, output }) => `${oneLine(input, 60)} → ${oneLine(output, 50)}`),
  ]);
}

/** Live inputs are never shortened: approving the proposal is what allows copying them. */
function copiedView({ id, copied }: Proposal, full: boolean): string[] {
  const live = copied.filter(({ origin }) => origin === "live");
  const own = copied.filter(({ origin }) => origin !== "live");
  const list = (cases: typeof copied, width: number) =>
    cases.map((one) => `${oneLine(one.id)}  ${oneLine(one.input, width)}`);
  return [
    full || own.length <= MOST_COPIES
      ? listView(`Cases copied into the skill (${own.length})`, list(own, full ? Infinity : 80))
      : `${own.length} cases are copied into the skill. To list them: reyn proposals show ${id} --full`,
    listView(`Inputs of live runs copied into the skill (${live.length})`, list(live, Infinity)),
  ];
}

function flipsView(title: string, flips: Flips, most: number): string {
  const lines = flips
    .slice(0, most)
    .flatMap(({ input, before, after }) => [
      oneLine(input, 100),
      `  ${oneLine(before, 60)} → ${oneLine(after, 60)}`,
    ]);
  if (flips.length > most) lines.push(`and ${flips.length - most} more`);
  return listView(`${title} (${flips.length})`, lines);
}

function listView(title: string, lines: string[]): string {
  return lines.length > 0 ? [`${title}:`, ...lines].join("\n  ") : "";
}
