import { relative } from "node:path";
import type { Listing, Problem } from "@efi/driver-skill-runner";
import { count, table } from "../terminal/format.js";

export function showSkills(skills: Listing[]): string {
  const rows = skills.map(({ name, tier, path, problems, hidden_by }) => [
    name,
    tier ?? "-",
    hidden_by ? "hidden" : problems.length > 0 ? tally(problems) : "ok",
    shortPath(path),
  ]);
  const hint = skills.some(({ problems }) => problems.length > 0);
  return [
    table([["NAME", "TIER", "STATE", "FILE"], ...rows]),
    ...(hint ? ["`reyn skill check <name>` shows a skill's problems."] : []),
  ].join("\n\n");
}

export function showProblems(skills: Listing[]): string {
  const lines = skills.flatMap(({ path, problems }) =>
    problems.map(
      ({ line, severity, message }) =>
        `${shortPath(path)}${line ? `:${line}` : ""}: ${severity}: ${message}`,
    ),
  );
  const summary = tally(skills.flatMap(({ problems }) => problems)) || "no problems";
  return [...lines, `Checked ${count(skills.length, "skill")}: ${summary}.`].join("\n");
}

function tally(problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const advice = problems.length - errors;
  return [errors && count(errors, "error"), advice && count(advice, "suggestion")]
    .filter(Boolean)
    .join(", ");
}

function shortPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.length < path.length ? near : path;
}
