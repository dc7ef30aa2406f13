import { Command } from "commander";
import { initProject, starterSkill } from "../init-project.js";
import { type OutputOptions, print } from "../terminal/output.js";

const nextSteps = `Try the starter skill:
  reyn run ${starterSkill} "My parcel is a week late"
  reyn eval run ${starterSkill}
  reyn improve ${starterSkill}`;

export const command = new Command("init")
  .description("make this folder a project, with a starter skill")
  .action(async (options: OutputOptions) => {
    const written = await initProject(process.cwd());
    print(options, { written }, () => {
      if (written.length === 0) return "This folder is a project already.";
      const lines = written.map((file) => `wrote ${file}`).join("\n");
      return written.some((file) => file.includes(starterSkill))
        ? `${lines}\n\n${nextSteps}`
        : lines;
    });
  });
