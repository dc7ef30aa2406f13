import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { compare, type Evaluation, evaluate, readEvaluations } from "@reyn/skill-improver/eval";
import { peekVersions, versions } from "@reyn/skill-improver/versions";
import { Command, InvalidArgumentError, Option } from "commander";
import { addCaseOptions, type CaseOptions, loadScorer } from "../case-options.js";
import { CliError } from "../cli-error.js";
import { hashesOnHosts } from "../hosts.js";
import { concurrencyOf, type Tier } from "../models.js";
import type { Project } from "../project.js";
import { targetOf } from "../skill-target.js";
import { workspaceOf } from "../skill-workspace.js";
import { oneLine } from "../terminal/format.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { comparisonView } from "../views/comparison.js";
import { evaluationView, historyView } from "../views/evaluation.js";
import { withProject } from "../with-project.js";

type RunOptions = CaseOptions & OutputOptions & { threshold?: number; tier?: Tier };
type CompareOptions = OutputOptions & { from?: string; to?: string };

export const command = new Command("eval").description("score a skill on its cases");

addCaseOptions(command.command("run"))
  .description("run a skill on its cases and show where it fails")
  .argument("<skill>")
  .option("--threshold <rate>", "exit with 1 under this pass rate, such as 0.9 or 90%", rate)
  .addOption(new Option("--tier <tier>", "override the skill's tier").choices(["main", "small"]))
  .action(async (skill: string, options: RunOptions) => {
    const evaluation = await withProject((project) => evaluateSkill(project, skill, options));
    print(options, evaluation, () => evaluationView(evaluation, { failures: 5 }));
    const shortfall = shortfallOf(evaluation, options.threshold);
    if (!shortfall) return;
    say(shortfall);
    process.exitCode = 1;
  });

command
  .command("report")
  .description("show the latest evaluation in full, and those before it")
  .argument("<skill>")
  .action((skill: string, options: OutputOptions) =>
    withProject(async (project) => {
      const { events } = await workspaceOf(project, skill);
      const evaluations = await readEvaluations({ events, skill });
      const [latest] = evaluations;
      if (!latest) {
        const message = `${skill} has not been evaluated yet. Run \`reyn eval run ${skill}\`.`;
        throw new CliError("no_evaluation", message);
      }
      const history = evaluations.map(({ results: _, ...totals }) => totals);
      print(options, { ...latest, history }, () =>
        [evaluationView(latest, { failures: 100 }), historyView(evaluations)].join("\n\n"),
      );
    }),
  );

command
  .command("compare")
  .description("compare two versions by their evaluations and live runs; exit with 1 if worse")
  .argument("<skill>")
  .option("--from <version>", "vN or a hash (default: the latest other version that was used)")
  .option("--to <version>", "vN or a hash (default: the skill as it is now)")
  .action(async (skill: string, options: CompareOptions) => {
    const { comparison, saved } = await withProject((project) =>
      compareVersions(project, skill, options),
    );
    print(options, comparison, () => comparisonView(skill, comparison, saved));
    if (comparison.verdict === "regression") process.exitCode = 1;
  });

/** Evaluates a project's skill under a progress bar. */
async function evaluateSkill(
  project: Project,
  skill: string,
  { dataset, input, expected, scorer, tier }: RunOptions,
): Promise<Evaluation> {
  const options = {
    concurrency: concurrencyOf(project.models),
    ...(await targetOf(project, skill, tier)),
    cases: dataset,
    columns: { input, expected },
    scorer: await loadScorer(scorer),
  };

  return withProgress((onProgress) => evaluate({ ...options, onProgress }));
}

async function compareVersions(project: Project, skill: string, { from, to }: CompareOptions) {
  const workspace = await workspaceOf(project, skill);
  // Listing versions would start a history for a skill that has none.
  const saved = (await peekVersions(workspace)) ? await versions(workspace) : [];
  const hashOf = (name?: string) =>
    saved.find(({ version }) => `v${version}` === name)?.hash ?? name;
  const source = await readFile(workspace.file);
  const comparison = await compare({
    events: workspace.events,
    skill,
    before: hashOf(from?.toLowerCase()),
    after: hashOf(to?.toLowerCase()),
    current: createHash("sha256").update(source).digest("hex"),
  });
  const hosts = await hashesOnHosts(project.kernel, skill);
  return { comparison: { ...comparison, ...(hosts.length > 0 && { hosts }) }, saved };
}

function shortfallOf(evaluation: Evaluation, threshold?: number): string | undefined {
  const { must_pass_failed, pass_rate, passed, failed, errors } = evaluation;
  if (must_pass_failed.length)
    return `must_pass cases did not pass: ${oneLine(must_pass_failed.join(", "), 300)}`;
  if (pass_rate === null) {
    return errors > 0 || threshold !== undefined ? "No case was scored." : undefined;
  }
  if (threshold === undefined || pass_rate >= threshold) return undefined;
  return `${passed} of ${passed + failed} is under the threshold of ${threshold}.`;
}

function rate(text: string): number {
  const value = Number(text.replace(/%$/, "e-2"));
  if (text.trim() && value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("Give a rate from 0 to 1, such as 0.9, or a percentage: 90%.");
}
