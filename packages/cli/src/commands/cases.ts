import { appendFile, mkdir } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { draftCases, draftsFile, toJsonl } from "@reyn/skill-improver/eval";
import { Command } from "commander";
import { whereRuns } from "../hosts.js";
import { targetOf } from "../skill-target.js";
import { governanceOf } from "../skill-workspace.js";
import { positiveInteger } from "../terminal/arguments.js";
import { count, oneLine, section } from "../terminal/format.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { withProject } from "../with-project.js";

export const command = new Command("cases").description("work on a skill's cases");

command
  .command("draft")
  .description("have the main model write inputs and criteria, for you to review")
  .argument("<skill>")
  .option("--count <cases>", "how many to write", positiveInteger, 20)
  .option("--dataset <file>", "the JSONL file to add them to (default: the skill's own)")
  .action((skill: string, options: OutputOptions & { count: number; dataset?: string }) =>
    withProject(async (project) => {
      const target = await targetOf(project, skill);
      const { path, existing, endsLine } = await draftsFile({
        ...governanceOf(project),
        file: target.file,
        dataset: options.dataset,
      });

      if (target.ask) say(`The skill's instructions go to ${whereRuns(project, "main")}.`);
      const drafts = await withProgress((onProgress) =>
        draftCases({ ...target, existing, count: options.count, onProgress }),
      );
      await mkdir(dirname(path), { recursive: true });
      await appendFile(path, `${endsLine ? "" : "\n"}${toJsonl(drafts)}`);

      const shown = drafts.map(({ input, criteria = [] }) =>
        [oneLine(input, 100), ...criteria.map((one) => oneLine(one, 100))].join("\n  - "),
      );
      print(options, { path, drafted: drafts.length, cases: drafts }, () =>
        [
          ...section(
            `Added ${count(drafts.length, "model-written case")} to ${relative("", path)}:`,
            shown,
            5,
          ),
          'Review each, then delete its "origin": "model". Until then `on_propose: auto` ignores it.',
        ].join("\n\n"),
      );
    }),
  );
