import { Command, InvalidArgumentError } from "commander";
import { positiveInteger } from "../terminal/arguments.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { withProject } from "../with-project.js";

export const command = new Command("ui")
  .description("review skills, runs and proposals on a local page")
  .option("--port <number>", "by default any free one", portNumber)
  .action((options: OutputOptions & { port?: number }) =>
    withProject(async (project) => {
      // `reyn --help` loads every command, and should not wait for the server.
      const { serveUi } = await import("../ui/server.js");
      const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
      const { link, close } = await serveUi(project, { port: options.port ?? 0, onNewLink });
      print(options, { url: link }, () => link);
      say("Open this link in a browser. It works once. Ctrl-C stops the page.");
      await stopped;
      close();
    }),
  );

/** A file that collects this output must not be left holding a link that works. */
function onNewLink(link: string): void {
  if (process.stderr.isTTY) say(`Opened. For another browser: ${link}`);
}

function portNumber(text: string): number {
  const port = positiveInteger(text);
  if (port > 65535) throw new InvalidArgumentError("Give a port up to 65535.");
  return port;
}
