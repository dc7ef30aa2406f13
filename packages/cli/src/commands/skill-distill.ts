import { existsSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { distill } from "@reyn/skill-improver";
import { Command, InvalidArgumentError, Option } from "commander";
import type { z } from "zod";
import { addCaseOptions, type CaseOptions, loadScorer } from "../case-options.js";
import { CliError } from "../cli-error.js";
import { improvementSettings } from "../config.js";
import { whereRuns } from "../hosts.js";
import { listSkills } from "../list-skills.js";
import type { Project } from "../project.js";
import { projectPaths } from "../project-paths.js";
import { targetOf } from "../skill-target.js";
import { governanceOf } from "../skill-workspace.js";
import { positiveInteger } from "../terminal/arguments.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { supervise } from "../terminal/supervise.js";
import { distillationView } from "../views/distillation.js";
import { withProject } from "../with-project.js";

const { on_propose, improvement_source } = improvementSettings;

interface Flags extends OutputOptions, CaseOptions {
  margin?: number;
  budget?: number;
  onPropose?: z.infer<typeof on_propose>;
  source?: z.infer<typeof improvement_source>;
}

export const command = addCaseOptions(new Command("distill"))
  .description("write a main-tier skill's small-tier twin, and test it against the original")
  .argument("<skill>")
  .option("--margin <points>", "how far below the original it may score (default: 5)", points)
  .option("--budget <calls>", "the most model calls to make", positiveInteger)
  .addOption(
    new Option("--on-propose <mode>", "what to do with a proven twin").choices(on_propose.options),
  )
  .addOption(
    new Option("--source <source>", "what to learn from").choices(improvement_source.options),
  )
  .action((skill: string, flags: Flags) =>
    withProject((project) => distillSkill(project, skill, flags)),
  );

async function distillSkill(project: Project, skill: string, flags: Flags) {
  const { models } = project;
  const configured = project.config.self_improvement;
  const original = await targetOf(project, skill);
  const twin = await placeTwin(project, original);
  const small = { ...(await targetOf(project, skill, "small")), ...twin };
  const scorer = await loadScorer(flags.scorer);
  say(
    `The original runs on ${whereRuns(project, "main")}, the twin on ${whereRuns(project, "small")}.`,
  );
  if (models.main === models.small) say("To compare two models, set both tiers in reyn.yaml.");

  const { result, shown } = await supervise((supervision) =>
    distill({
      ...original,
      ...governanceOf(project),
      small,
      margin: flags.margin,
      cases: flags.dataset && resolve(flags.dataset),
      columns: { input: flags.input, expected: flags.expected },
      onPropose: flags.onPropose ?? configured.on_propose,
      improvementSource: flags.source ?? configured.improvement_source,
      minScore: configured.min_score,
      copyExamples: configured.copy_examples,
      budget: { ...configured.budget, ...(flags.budget && { calls: flags.budget }) },
      scorer,
      ...supervision,
    }),
  );

  const { proposal, ...summary } = result;
  const names = { original: original.name, twin: twin.name, file: relative(".", twin.file) };
  const copied = proposal?.copied.map(({ id }) => id);
  print(flags, { ...names, ...summary, copied }, () => distillationView(names, result, { shown }));
}

/** Where the twin already is. Otherwise in the original's folder of skills, or the project's. */
async function placeTwin(project: Project, from: { name: string; file: string }) {
  const { dir, skillDirs } = project;
  const skills = await listSkills(project);
  if (skills.find(({ path }) => path === from.file)?.tier === "small") {
    const advice = `To make it better, run \`reyn improve ${from.name}\`.`;
    throw new CliError("already_small", `${from.name} is already a small-tier skill. ${advice}`);
  }
  const name = `${from.name}-small`;
  const existing = skills.find((skill) => skill.name === name);
  if (existing) return { name, file: existing.path };

  const folder =
    skillDirs.find((path) => from.file.startsWith(join(path, "/"))) ??
    projectPaths(dir).projectSkills;
  const isJson = /\.json$/i.test(from.file);
  const file = isJson ? join(folder, `${name}.json`) : join(folder, name, basename(from.file));
  if (!existsSync(file)) return { name, file };
  throw new CliError("name_taken", `${file} holds a skill that is not ${name}. Rename that file.`);
}

function points(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("Give points, such as 5.");
  return Number(text);
}
