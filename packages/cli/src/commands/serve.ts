import { isUrl } from "@efi/kernel/events";
import { Command } from "commander";
import { CliError } from "../cli-error.js";
import { concurrencyOf, prepareAll } from "../models.js";
import type { Project } from "../project.js";
import { storeOf } from "../project-paths.js";
import { positiveInteger } from "../terminal/arguments.js";
import { count } from "../terminal/format.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { withProject } from "../with-project.js";

/** A host that is stopped lets the answers that its models are writing come to an end. */
const GRACE_MS = 30_000;

type Options = OutputOptions & { host?: string; concurrency?: number };

export const command = new Command("serve")
  .description("take runs from the other hosts of a shared store, until stopped")
  .option("--host <name>", "its name among them (default: the machine's, and the process id)")
  .option(
    "--concurrency <calls>",
    "how many it takes at once (default: as its models)",
    positiveInteger,
  )
  .action((options: Options) =>
    withProject((project) => serve(project, options), {
      host: options.host,
      limits: { graceMs: GRACE_MS },
    }),
  );

async function serve({ dir, config, kernel, models }: Project, options: Options): Promise<void> {
  if (!isUrl(storeOf(dir, config))) {
    const advice = "Set `store` in reyn.yaml to a postgres:// URL.";
    throw new CliError("invalid_config", `No other host could reach this one. ${advice}`);
  }
  const { host } = kernel;
  const { concurrency = concurrencyOf(models) } = options;
  await withProgress((onProgress) => prepareAll(models, onProgress));
  const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  await kernel.serve({ concurrency });
  const banner = `Serving as ${host}, ${count(concurrency, "call")} at a time. Ctrl-C ends it.`;
  print(options, { host, concurrency }, () => banner);
  await stopped;
}
