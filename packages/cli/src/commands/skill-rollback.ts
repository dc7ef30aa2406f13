import { rollback } from "@reyn/skill-improver/versions";
import { Command } from "commander";
import { workspaceOf } from "../skill-workspace.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { versionNumber } from "../terminal/version-number.js";
import { withProject } from "../with-project.js";

export const command = new Command("rollback")
  .description("make a saved version the live one")
  .argument("<skill>")
  .option("--to <version>", "by default the one that the current version replaced", versionNumber)
  .option("--reason <text>", "why, for the log")
  .action((name: string, options: OutputOptions & { to?: number; reason?: string }) =>
    withProject(async (project) => {
      const { to, reason } = options;
      const done = await rollback({ ...(await workspaceOf(project, name)), to, reason });
      const { from_version: from, to_version } = done;
      print(options, done, () =>
        from === to_version
          ? `Restored the missing file of ${name} from v${from}.`
          : `${name} is now v${to_version} (it was v${from}, which stays saved).`,
      );
    }),
  );
