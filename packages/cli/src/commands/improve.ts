import { resolve } from "node:path";
import { type ImproveResult, improve } from "@reyn/skill-improver";
import { Command, Option } from "commander";
import { z } from "zod";
import { addCaseOptions, type CaseOptions, loadScorer } from "../case-options.js";
import { CliError } from "../cli-error.js";
import { improvementSettings } from "../config.js";
import { whereRuns } from "../hosts.js";
import type { Tier } from "../models.js";
import type { Project } from "../project.js";
import { targetOf } from "../skill-target.js";
import { governanceOf } from "../skill-workspace.js";
import { positiveInteger } from "../terminal/arguments.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { supervise } from "../terminal/supervise.js";
import { improvementView } from "../views/improvement.js";
import { proposalView } from "../views/proposal.js";
import { withProject } from "../with-project.js";

const text = z.string();
const requestSchema = z
  .strictObject(improvementSettings)
  .extend({ dataset: text, input: z.array(text), expected: z.array(text), scorer: text })
  .partial()
  .extend({ target: text });

interface Flags extends OutputOptions, CaseOptions {
  budget?: number;
  onPropose?: string;
  source?: string;
}

export const command = addCaseOptions(new Command("improve"))
  .description("look for a better skill, prove it on unseen cases, and propose it")
  .argument("<skill>")
  .option("--budget <calls>", "the most model calls to make", positiveInteger)
  .addOption(
    new Option("--on-propose <mode>", "what to do with a proven gain").choices(
      improvementSettings.on_propose.options,
    ),
  )
  .addOption(
    new Option("--source <source>", "what to learn from").choices(
      improvementSettings.improvement_source.options,
    ),
  )
  .action(async (target: string, { json, dataset, scorer, onPropose, source, ...flags }: Flags) => {
    const request = {
      ...flags,
      target,
      dataset: dataset && resolve(dataset),
      scorer: scorer && scorer !== "exact" ? resolve(scorer) : scorer,
      on_propose: onPropose,
      improvement_source: source,
    };
    await withProject((project) => improveSkill(project, request, { json }));
  });

export interface ImproveSkillOptions extends OutputOptions {
  /** Whether a person is there to ask. By default, whether there is a terminal. */
  interactive?: boolean;
}

/** Runs the improver as reyn.yaml says, but for what `request` overrides, and prints the result. */
export async function improveSkill(
  project: Project,
  request: unknown,
  { json, interactive }: ImproveSkillOptions = {},
): Promise<ImproveResult> {
  const asked = parseRequest(request);
  const configured = project.config.self_improvement;
  const target = await targetOf(project, asked.target);
  const scorer = await loadScorer(asked.scorer, project.dir);
  await nameEndpoints(project, asked.target);

  const { result, shown } = await supervise(
    (supervision) =>
      improve({
        ...target,
        ...governanceOf(project),
        cases: asked.dataset && resolve(project.dir, asked.dataset),
        columns: { input: asked.input, expected: asked.expected },
        onPropose: asked.on_propose ?? configured.on_propose,
        improvementSource: asked.improvement_source ?? configured.improvement_source,
        scoreThreshold: asked.score_threshold ?? configured.score_threshold,
        minScore: asked.min_score ?? configured.min_score,
        maxIterations: asked.max_iterations ?? configured.max_iterations,
        copyExamples: asked.copy_examples ?? configured.copy_examples,
        budget: { ...configured.budget, ...asked.budget },
        scorer,
        ...supervision,
      }),
    interactive,
  );

  const { proposal, ...summary } = result;
  const copied = proposal?.copied.map(({ id }) => id);
  print({ json }, { ...summary, copied }, () => {
    const review = proposal && !shown ? `${proposalView(proposal)}\n\n` : "";
    return review + improvementView(target.name, result);
  });
  return result;
}

function parseRequest(request: unknown) {
  const parsed = requestSchema.safeParse(request);
  if (parsed.success) return parsed.data;
  const usage = `skill_improver takes an object such as {"target": "my_skill"}.`;
  throw new CliError("usage", `${usage}\n${z.prettifyError(parsed.error)}`);
}

async function nameEndpoints(project: Project, skill: string) {
  const { kernel, models } = project;
  const { tier } = (await kernel.call("skill.read", { skill })) as { tier: Tier };
  say(`Cases are run on ${whereRuns(project, tier)}.`);
  say(
    models.main.embedded
      ? "The embedded model is too weak to write rules or judge, so only examples are proposed. " +
          "Set models.main in reyn.yaml for more."
      : `Cases and traces are also read by ${whereRuns(project, "main")}, to write rules and judge.`,
  );
}
