import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { createRunner, type Listing } from "@efi/driver-skill-runner";
import { Command } from "commander";
import { CliError } from "../cli-error.js";
import { listSkills } from "../list-skills.js";
import type { Project } from "../project.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { showProblems } from "../views/skills.js";
import { withProject } from "../with-project.js";

export const command = new Command("check")
  .description("find the errors in skills, and advise on their tier")
  .argument("[skills...]", "names, files or folders (default: the project's own skills)")
  .action((targets: string[], options: OutputOptions) =>
    withProject(async (project) => {
      const all = await listSkills(project);
      const found = await Promise.all(targets.map((target) => find(target, all)));
      const skills =
        targets.length > 0 ? found.flat() : all.filter((skill) => isOwn(skill, project));
      const problems = skills.flatMap((skill) => skill.problems);
      const errors = problems.filter(({ severity }) => severity === "error").length;
      print(options, { errors, skills }, () => showProblems(skills));
      if (errors > 0) process.exitCode = 1;
    }),
  );

function isOwn({ path }: Listing, { skillDirs }: Project): boolean {
  return skillDirs.some((dir) => isWithin(path, dir));
}

async function find(target: string, all: Listing[]): Promise<Listing[]> {
  const named = all.find(({ name }) => name === target);
  if (named) return [named];
  const found = existsSync(target) ? await skillsAt(resolve(target)) : [];
  if (found.length > 0) return found;
  const message = `"${target}" is neither a skill's name nor a place with one. A skill's file is <name>/skill.md or <anything>.json. \`reyn skill list\` shows the names.`;
  throw new CliError("skill_not_found", message);
}

/** The file or folder need not be on the lookup path. */
async function skillsAt(place: string): Promise<Listing[]> {
  // The other files in a Markdown skill's own folder are not skills.
  const holdsSkills =
    statSync(place).isDirectory() && !readdirSync(place).some((name) => /^skill\.md$/i.test(name));
  const folder = holdsSkills ? place : dirname(place);
  const { skills } = await createRunner({ skill_dirs: [folder] }).list();
  return skills.filter(({ path }) => isWithin(path, place));
}

function isWithin(path: string, place: string): boolean {
  return `${path}${sep}`.startsWith(`${place}${sep}`);
}
