import { diffVersions } from "@reyn/skill-improver";
import { Command } from "commander";
import { workspaceOf } from "../skill-workspace.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { versionNumber } from "../terminal/version-number.js";
import { diffView } from "../views/proposal.js";
import { withProject } from "../with-project.js";

export const command = new Command("diff")
  .description("show what changed between two versions")
  .argument("<skill>")
  .argument("[from]", "by default the version that the current one replaced", versionNumber)
  .argument("[to]", "by default the current version", versionNumber)
  .action(
    (name: string, from: number | undefined, to: number | undefined, options: OutputOptions) =>
      withProject(async (project) => {
        const result = await diffVersions({ ...(await workspaceOf(project, name)), from, to });
        print(options, result, () => diffView(result.diff));
      }),
  );
