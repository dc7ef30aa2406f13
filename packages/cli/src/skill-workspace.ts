import { join, resolve } from "node:path";
import { peekVersions } from "@reyn/skill-improver/versions";
import { CliError } from "./cli-error.js";
import { listSkills } from "./list-skills.js";
import type { Project } from "./project.js";

/** What the improver may change in a project, and where it keeps and logs what it does. */
export function governanceOf({ dir, config, kernel, skillDirs }: Project) {
  return {
    dir,
    events: kernel.events,
    writable: [join(dir, "reyn"), ...skillDirs, ...ownDrivers(dir, config.drivers)],
    maxVersions: config.self_improvement.max_versions,
  };
}

/** Whether a skill's file is the project's own: not one of the stdlib's, nor a runner's sample. */
export function isOwn(project: Project, file: string): boolean {
  return governanceOf(project).writable.some((folder) => file.startsWith(join(folder, "/")));
}

/** `governanceOf` for one skill. It is found even when broken or deleted, as a rollback must find it. */
export async function workspaceOf(project: Project, name: string) {
  const skills = await listSkills(project);
  const file =
    skills.find((skill) => skill.name === name)?.path ??
    (await peekVersions({ dir: project.dir, name }))?.file;
  if (file) return { ...governanceOf(project), name, file };
  throw new CliError("skill_not_found", `There is no skill "${name}". See \`reyn skill list\`.`);
}

/** A person's approval of a stored proposal, from the command line or the review page. */
export async function approve(project: Project, id: string) {
  if (project.config.self_improvement.on_propose === "disabled") {
    const message = "reyn.yaml sets on_propose: disabled, so no proposal is applied.";
    throw new CliError("disabled", `${message} Set it to ask_user first.`);
  }
  // Loaded late, since `reyn skill versions` imports this module and must start quickly.
  const { approveProposal, readProposal } = await import("@reyn/skill-improver");
  const { skill, base_hash } = await readProposal({ dir: project.dir, id });
  const workspace = await workspaceOf(project, skill).catch((error: unknown) => {
    // A new skill has no file yet but the one that its proposal names.
    if (base_hash === null && error instanceof CliError) return governanceOf(project);
    throw error;
  });
  return approveProposal({ ...workspace, id });
}

function ownDrivers(dir: string, drivers: string[]): string[] {
  return drivers
    .map((path) => resolve(dir, path))
    .filter((path) => path.startsWith(join(dir, "/")));
}
