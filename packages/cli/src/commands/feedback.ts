import { type FeedbackResult, feedback } from "@reyn/skill-improver/traces";
import { Command, Option } from "commander";
import { CliError } from "../cli-error.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { withProject } from "../with-project.js";

interface Options extends OutputOptions {
  pass?: true;
  fail?: true;
  note?: string;
  expected?: string;
}

export const command = new Command("feedback")
  .description("say whether a live run was right, which makes it a case")
  .argument("<run-id>", "as printed by reyn run, reyn recall or reyn events")
  .addOption(new Option("--pass", "the output was right").conflicts("fail"))
  .option("--fail", "the output was wrong")
  .option("--note <text>", "what a right output does; a model judges it as a criterion")
  .option("--expected <output>", "the right output, as JSON or plain text")
  .action(async (runId: string, options: Options) => {
    const { fail, note } = options;
    const pass = fail ? false : options.pass;
    const expected = options.expected === undefined ? undefined : parseExpected(options.expected);
    if (pass === undefined && expected === undefined && !note?.trim()) {
      throw new CliError("usage", "Give --pass, --fail, --note TEXT or --expected OUTPUT.");
    }
    const result = await withProject(({ kernel }) =>
      feedback({ kernel, runId, pass, note, expected }),
    );
    print(options, result, () => describe(result));
  });

/** Anything else stays text, and takes its type from the skill's output. */
function parseExpected(given: string): unknown {
  if (!/^\s*(\{|".*"\s*$)/s.test(given)) return given;
  try {
    return JSON.parse(given);
  } catch (error) {
    throw new CliError("usage", `--expected is not valid JSON: ${(error as Error).message}`);
  }
}

function describe({ run_id, skill, pass, note, expected, case: made }: FeedbackResult): string {
  const saved = `Run ${run_id} of ${skill} ${pass ? "passed" : "failed"}.`;
  if (made) return `${saved} It is now a case for: reyn improve ${skill}`;
  if (pass || note || expected !== undefined) {
    return `${saved} It makes no case, because the log does not hold its input or output.`;
  }
  return `${saved} To make it a case, say what was right with --expected or --note.`;
}
