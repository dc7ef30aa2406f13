import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { printable } from "./terminal/printable.js";

const commands = Object.entries({
  init: () => import("./commands/init.js"),
  demo: () => import("./commands/demo.js"),
  run: () => import("./commands/run.js"),
  ask: () => import("./commands/ask.js"),
  feedback: () => import("./commands/feedback.js"),
  cases: () => import("./commands/cases.js"),
  eval: () => import("./commands/eval.js"),
  improve: () => import("./commands/improve.js"),
  proposals: () => import("./commands/proposals.js"),
  "skill new": () => import("./commands/skill-new.js"),
  "skill list": () => import("./commands/skill-list.js"),
  "skill check": () => import("./commands/skill-check.js"),
  "skill versions": () => import("./commands/skill-versions.js"),
  "skill diff": () => import("./commands/skill-diff.js"),
  "skill rollback": () => import("./commands/skill-rollback.js"),
  "skill distill": () => import("./commands/skill-distill.js"),
  events: () => import("./commands/events.js"),
  recall: () => import("./commands/recall.js"),
  cron: () => import("./commands/cron.js"),
  serve: () => import("./commands/serve.js"),
  ui: () => import("./commands/ui.js"),
  mcp: () => import("./commands/mcp.js"),
});

export async function main(args: string[]): Promise<void> {
  const json = args.includes("--json");
  try {
    const program = await buildProgram(args);
    configure(program);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const { code, message } = describe(error);
    process.exitCode = code === "usage" ? 2 : 1;
    if (json) console.log(JSON.stringify({ error: { code, message } }));
    else if (!(error instanceof CommanderError)) console.error(`error: ${printable(message)}`);
  }
}

/** Loads only the command that was asked for, so that quick commands start quickly. */
async function buildProgram(args: string[]): Promise<Command> {
  const { version } = createRequire(import.meta.url)("../package.json");
  const program = new Command("reyn")
    .description("Runs LLM skills and improves them safely.")
    .version(version);
  const skill = new Command("skill").description("create, check and roll back skills");
  const asked = commands.filter(([name]) => name.split(" ").every((word, at) => args[at] === word));
  for (const [name, load] of asked.length > 0 ? asked : commands) {
    const { command } = await load();
    (name.startsWith("skill ") ? skill : program).addCommand(command);
  }
  return program.addCommand(skill);
}

function configure(command: Command): void {
  command.exitOverride().showHelpAfterError("(add --help to see the usage)");
  if (command.commands.length === 0) command.option("--json", "print the result as JSON");
  command.commands.forEach(configure);
}

function describe(error: unknown): { code: string; message: string } {
  if (error instanceof CommanderError) {
    const message = error.code === "commander.help" ? "Name a command." : error.message;
    return { code: "usage", message: message.replace(/^error: /, "") };
  }
  if (!(error instanceof Error)) return { code: "failed", message: String(error) };
  const code = "code" in error && typeof error.code === "string" ? error.code : "failed";
  return { code, message: error.message };
}
