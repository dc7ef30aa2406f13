import { existsSync } from "node:fs";
import { Command } from "commander";
import { CliError } from "../cli-error.js";
import { claimStdout } from "../mcp/claim-stdout.js";
import { say } from "../terminal/output.js";
import { withProject } from "../with-project.js";

export const command = new Command("mcp")
  .description("offer the project's skills to an agent, as MCP tools on stdio")
  .argument("[folder]", "the project, for a client that starts its servers somewhere else")
  .action(async (folder?: string) => {
    const protocol = claimStdout();
    if (folder !== undefined) enterProject(folder);
    // `reyn --help` loads every command, and should not wait for the SDK.
    const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
    const { createServer } = await import("../mcp/server.js");

    await withProject(async (project) => {
      const server = createServer(project);
      server.onerror = (error) => say(`mcp: ${error.message}`);
      const closed = new Promise<void>((resolve) => {
        server.onclose = resolve;
      });
      // The SDK ignores the end of stdin, which would leave this process behind its client.
      const close = () => server.close();
      process.stdin.once("end", close);
      process.once("SIGINT", close).once("SIGTERM", close);
      await server.connect(new StdioServerTransport(process.stdin, protocol));
      await closed;
    });
  });

function enterProject(folder: string): void {
  if (!existsSync(folder)) throw new CliError("usage", `There is no folder ${folder}.`);
  process.chdir(folder);
}
