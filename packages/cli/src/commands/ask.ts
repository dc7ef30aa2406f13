import { confirm, isCancel, text } from "@clack/prompts";
import type { Handled } from "@efi/driver-skill-runner";
import { Command, Option } from "commander";
import { CliError } from "../cli-error.js";
import { hostsFor } from "../hosts.js";
import type { Tier } from "../models.js";
import type { Project } from "../project.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { printable } from "../terminal/printable.js";
import { withProgress } from "../terminal/progress.js";
import { showHandled, showPlan } from "../views/request.js";
import { withProject } from "../with-project.js";

interface Options extends OutputOptions {
  tier?: Tier;
  yes?: boolean;
}

export const command = new Command("ask")
  .description("turn a sentence into calls on the exposed contracts, and make them")
  .argument("<sentence...>")
  .addOption(
    new Option("--tier <tier>", "small makes one call; main may make several")
      .choices(["main", "small"])
      .default("small"),
  )
  .option("-y, --yes", "make calls that change something without asking")
  .action(async (words: string[], options: Options) => {
    const sentence = words.join(" ").trim();
    if (!sentence) throw new CliError("usage", "Say what you would like done.");
    await withProject(async (project) => {
      sayWhatIsOutOfReach(project);
      await withProgress(project.prepareModels);
      // A plan waits for its confirmation on the host that made it.
      const hosts = hostsFor(project.kernel, "request.handle");
      const host = hosts[Math.floor(Math.random() * hosts.length)]?.name;
      const handle = (request: object) =>
        project.kernel.call("request.handle", request, { host }) as Promise<Handled>;
      const handled = await converse(handle, sentence, options);
      print(options, handled, () => showHandled(handled));
      if (!options.json) say(`run ${handled.run_id}`);
      if (handled.status === "failed") process.exitCode = 1;
    });
  });

/** The model is never shown such a contract, so it would seem not to understand the sentence. */
function sayWhatIsOutOfReach({ config, kernel }: Project): void {
  const callable = new Set(kernel.contracts().map(({ want }) => want));
  const lacking = config.expose.filter((want) => !callable.has(want));
  if (lacking.length === 0) return;
  say(`reyn.yaml exposes ${lacking.join(", ")}, which no working driver provides.`);
  for (const { message } of kernel.problems()) say(message);
}

/** At a terminal, asks what the runner needs to know. Elsewhere, that need is the result. */
async function converse(
  handle: (request: object) => Promise<Handled>,
  sentence: string,
  options: Options,
): Promise<Handled> {
  const handled = await handle({ text: sentence, tier: options.tier, confirm: options.yes });
  if (options.json || !process.stdin.isTTY || !process.stderr.isTTY) return handled;
  const output = process.stderr;

  if (handled.question) {
    const reply = await text({ message: printable(handled.question), output });
    if (isCancel(reply) || !reply?.trim()) return handled;
    return converse(handle, `${sentence}\n${reply}`, options);
  }
  if (handled.status !== "needs_confirmation") return handled;
  say(showPlan(handled));
  const approved = await confirm({ message: "Go ahead?", initialValue: false, output });
  return approved === true ? handle({ confirm: handled.run_id }) : handled;
}
