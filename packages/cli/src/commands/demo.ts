import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { CliError } from "../cli-error.js";
import { initProject, starterSkill as skill } from "../init-project.js";
import { projectPaths } from "../project-paths.js";
import { type OutputOptions, say } from "../terminal/output.js";

const sampleSize = 24;
const message = "The strap tore off my new rucksack on its first walk";

export const command = new Command("demo")
  .description("improve a first-draft skill on the embedded model, in a scratch project")
  .action(async (options: OutputOptions) => {
    const dir = await mkdtemp(join(tmpdir(), "reyn-demo-"));
    // Ctrl-C reaches the step that is running. This process stays to clean up.
    process.on("SIGINT", () => {});
    try {
      await demo(dir, options);
    } finally {
      await rm(dir, { recursive: true });
    }
  });

/** Each step is the real command, as a user would type it. */
async function demo(dir: string, { json }: OutputOptions): Promise<void> {
  const read = (name: string) => readFile(join(projectPaths(dir).projectSkills, name), "utf8");
  function step(title: string, ...args: string[]): void {
    say(
      `\n# ${title}\n$ reyn ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`,
    );
    const line = [process.argv[1] ?? "", ...args, ...(json ? ["--json"] : [])];
    const { status } = spawnSync(process.execPath, line, { cwd: dir, stdio: "inherit" });
    if (status !== 0) throw new CliError("demo_stopped", "The demo stopped at the step above.");
  }

  await initProject(dir);
  const draft = await read(`${skill}.json`);
  const cases = (await read(`${skill}.eval.jsonl`)).trim().split("\n");
  await writeFile(join(dir, "sample.jsonl"), cases.slice(0, sampleSize).join("\n"));
  say(`${skill} is a first-draft skill that routes a shop's support messages to a queue.`);
  say(`It has ${cases.length} model-labelled cases, and runs on a small model on this machine.`);

  step("Run the draft", "run", skill, message);
  step(
    `See where it fails, on ${sampleSize} of its cases`,
    "eval",
    "run",
    skill,
    "--dataset",
    "sample.jsonl",
  );
  step(
    "Improve it, and apply the result only if it passes the gate",
    "improve",
    skill,
    "--on-propose",
    "auto",
  );
  if ((await read(`${skill}.json`)) === draft) {
    throw new CliError("demo_stopped", "Nothing passed the gate, so the draft stays as it is.");
  }
  step("Run it again, under its new hash", "run", skill, message);
  step("Go back to the draft", "skill", "rollback", skill);
  step("Both versions are kept", "skill", "versions", skill);
  say("\nTo start a project of your own, run `reyn init` in an empty folder.");
}
