import { text } from "node:stream/consumers";
import { Command, Option } from "commander";
import { CliError } from "../cli-error.js";
import type { Tier } from "../models.js";
import { shortHash } from "../terminal/format.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { withProject } from "../with-project.js";

export const command = new Command("run")
  .description("run a skill on one input")
  .argument("<skill>")
  .argument("<input>", "a JSON object or array, plain text, or - for standard input")
  .addOption(new Option("--tier <tier>", "override the skill's tier").choices(["main", "small"]))
  .action(async (skill: string, argument: string, options: OutputOptions & { tier?: Tier }) => {
    const given = argument === "-" ? (await text(process.stdin)).trim() : argument;
    await withProject(async (project) => {
      const input = parseInput(given);
      if (skill === "skill_improver") {
        const { improveSkill } = await import("./improve.js");
        await improveSkill(project, input, options);
        return;
      }
      await withProgress(project.prepareModels);
      const result = await project.run(skill, input, { tier: options.tier });
      const { output } = result;
      print(options, result, () => (typeof output === "string" ? output : JSON.stringify(output)));
      if (options.json) return;
      if (result.dropped)
        say(`Left out, as the input does not hold it: ${result.dropped.join(", ")}`);
      if (result.escalated)
        say("The small model's answer was invalid, so the main model answered.");
      say(`run ${result.run_id}, version ${shortHash(result.skill_version_hash)}`);
    });
  });

/** Text that opens like a JSON object but is none is a typo, and must not reach a model as prose. */
function parseInput(given: string): unknown {
  if (!/^\s*[{["]/.test(given)) return given;
  try {
    return JSON.parse(given);
  } catch (error) {
    if (!/^\s*\{\s*["']/.test(given)) return given;
    throw new CliError("usage", `The input is not valid JSON: ${(error as Error).message}`);
  }
}
