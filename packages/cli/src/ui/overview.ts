import { basename } from "node:path";
import { listProposals } from "@reyn/skill-improver";
import { RUN_ENDS } from "@reyn/skill-improver/traces";
import { listSkills } from "../list-skills.js";
import type { Project } from "../project.js";
import { isOwn } from "../skill-workspace.js";

export type Overview = Awaited<ReturnType<typeof readOverview>>;
export type ProposalBrief = Awaited<ReturnType<typeof briefProposals>>[number];

/** It costs one indexed read a skill, however many runs there are. */
export async function readOverview(project: Project) {
  const skills = [];
  for (const { name, path, tier, problems, hidden_by } of await listSkills(project)) {
    if (hidden_by) continue;
    const newest = { kind: RUN_ENDS, subject: name, order: "desc", limit: 1 } as const;
    const [run] = await project.kernel.events.read(newest);
    skills.push({
      name,
      tier,
      own: isOwn(project, path),
      broken: problems.some(({ severity }) => severity === "error"),
      last_run: run?.time,
    });
  }
  skills.sort((a, b) => (b.last_run ?? "").localeCompare(a.last_run ?? ""));
  return { project: basename(project.dir), skills, proposals: await briefProposals(project) };
}

export async function briefProposals({ dir }: Project) {
  const newestFirst = (await listProposals({ dir })).reverse();
  return newestFirst.map(({ id, skill, created_at, verdict, stale, note, holdout }) => {
    const { before, after } = holdout;
    return { id, skill, created_at, verdict, stale, note, before, after };
  });
}
