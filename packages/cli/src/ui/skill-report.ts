import { relative } from "node:path";
import { versions } from "@reyn/skill-improver";
import { listSkills } from "../list-skills.js";
import type { Project } from "../project.js";
import { workspaceOf } from "../skill-workspace.js";
import { measureRuns, readCaseRates } from "./measures.js";
import { briefProposals } from "./overview.js";
import type { RunEntry, RunIndex } from "./run-index.js";

const MOST_UNSAVED = 3;

export type SkillReport = Awaited<ReturnType<typeof readSkillReport>>;
export type VersionReport = SkillReport["versions"][number];

/** A skill's versions, each with all that was measured of it, and what waits for a decision. */
export async function readSkillReport(project: Project, name: string, index: RunIndex) {
  const workspace = await workspaceOf(project, name);
  const saved = await versions(workspace);
  const listing = (await listSkills(project)).find((skill) => skill.name === name);
  const { evaluation, holdout } = await readCaseRates(project.kernel.events, name);
  const runs = groupByHash(await index.entries());

  // A text that was pruned, or edited again before anything saved it, still has its runs.
  const unsaved = [...runs.keys()]
    .filter((hash) => !saved.some((version) => version.hash === hash))
    .slice(-MOST_UNSAVED)
    .map((hash) => ({ hash, label: hash.slice(0, 7), saved: undefined }));
  const numbered = saved.map((one) => ({ hash: one.hash, label: `v${one.version}`, saved: one }));

  return {
    name,
    file: relative(workspace.dir, workspace.file),
    missing: !listing,
    problems: listing?.problems.filter(({ severity }) => severity === "error") ?? [],
    proposals: (await briefProposals(project)).filter(({ skill }) => skill === name),
    versions: [...unsaved, ...numbered].map((version) => ({
      ...version,
      evaluation: evaluation.get(version.hash),
      holdout: holdout.get(version.hash),
      ...measureRuns(runs.get(version.hash) ?? []),
    })),
  };
}

function groupByHash(runs: RunEntry[]): Map<string, RunEntry[]> {
  const groups = new Map<string, RunEntry[]>();
  for (const run of runs) {
    const group = groups.get(run.hash);
    if (group) group.push(run);
    else groups.set(run.hash, [run]);
  }
  return groups;
}
