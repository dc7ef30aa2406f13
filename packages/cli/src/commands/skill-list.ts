import { Command } from "commander";
import { listSkills } from "../list-skills.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { showSkills } from "../views/skills.js";
import { withProject } from "../with-project.js";

export const command = new Command("list")
  .description("list the skills, in lookup order")
  .action((options: OutputOptions) =>
    withProject(async (project) => {
      const skills = await listSkills(project);
      print(options, skills, () => showSkills(skills));
    }),
  );
