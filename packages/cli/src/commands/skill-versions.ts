import { existsSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { peekVersions, type Version, versions } from "@reyn/skill-improver/versions";
import { Command } from "commander";
import { findProjectDir, projectPaths } from "../project-paths.js";
import { workspaceOf } from "../skill-workspace.js";
import { oneLine, shortHash, table } from "../terminal/format.js";
import { type OutputOptions, print } from "../terminal/output.js";

export const command = new Command("versions")
  .description("list a skill's saved versions")
  .argument("<skill>")
  .action(async (name: string, options: OutputOptions) => {
    const listed = (await listQuickly(name)) ?? (await listThroughProject(name));
    print(options, listed, () => table(listed.map(row)));
  });

/** The usual case needs no kernel: the skill is where it was, and has not changed. */
async function listQuickly(name: string) {
  const dir = findProjectDir();
  const known = await peekVersions({ dir, name });
  return known && !mayBeShadowed(dir, known) ? known.versions : undefined;
}

/** Only the runner can say which file has a name, so it is asked if an earlier folder has changed. */
function mayBeShadowed(dir: string, known: { file: string; checkedAt: number }): boolean {
  const { projectSkills, localSkills } = projectPaths(dir);
  for (const folder of [projectSkills, localSkills].filter(existsSync)) {
    if (known.file.startsWith(realpathSync(folder) + sep)) return false;
    if (statSync(folder).mtimeMs >= known.checkedAt) return true;
  }
  return false;
}

async function listThroughProject(name: string) {
  const { withProject } = await import("../with-project.js");
  return withProject(async (project) => versions(await workspaceOf(project, name)));
}

function row({ version, saved_at, hash, note, current, damaged }: Version): string[] {
  const mark = `${current ? "  ← current" : ""}${damaged ? "  (snapshot damaged)" : ""}`;
  return [`v${version}`, saved_at.slice(0, 10), shortHash(hash), oneLine(note, 100) + mark];
}
