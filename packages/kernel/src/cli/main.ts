import { Command, CommanderError } from "commander";
import { KernelError, toKernelError } from "../kernel-error.js";
import { addDriverCommands } from "./driver-commands.js";
import { addLogCommands } from "./log-commands.js";
import { print, repeated, say } from "./terminal.js";

const program = new Command("efi")
  .description("Connects drivers by contract. Reads efi.config.json and ./drivers.")
  .option("--drivers <path>", "a driver, a folder of them or a package; may be repeated", repeated)
  .option("--store <file|url>", "the event log (default: $EFI_STORE, or .efi/events.db)")
  .option("--json", "print JSON")
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Run `efi --help` for usage.")
  .exitOverride();
program.setOptionValue("store", process.env.EFI_STORE || undefined);
addDriverCommands(program);
addLogCommands(program);

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

await program.parseAsync().catch(async (thrown) => {
  const wrongUsage = thrown instanceof CommanderError;
  if (wrongUsage && thrown.exitCode === 0) return;
  const { code, message, data } = wrongUsage
    ? new KernelError("usage", thrown.message)
    : toKernelError(thrown, "failed");
  process.exitCode = code === "usage" ? 2 : 1;
  const json = process.argv.includes("--json");
  if (json) await print({ json }, { error: { code, message, data } }, () => message);
  else if (!wrongUsage) say(`${message} (${code})`);
});

// A driver that ran in this process may have left a timer or a socket open.
setTimeout(() => process.stdout.write("", () => process.exit()), 1000).unref();
