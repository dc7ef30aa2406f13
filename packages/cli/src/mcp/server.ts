import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { listSkills } from "../list-skills.js";
import type { Project } from "../project.js";
import { isOwn } from "../skill-workspace.js";
import { say } from "../terminal/output.js";
import { type SkillRead, toolName, toolOf } from "./tool.js";

/**
 * Offers the project's skills as tools, looked up on each request so that edits show at once.
 * The SDK's `McpServer` takes a fixed set of zod schemas, and skills bring JSON Schemas.
 */
export function createServer(project: Project): Server {
  const server = new Server(
    { name: "reyn", version: manifest.version },
    { capabilities: { tools: {} } },
  );
  const read = async (skill: string) =>
    toolOf((await project.kernel.call("skill.read", { skill })) as SkillRead);

  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const tools = [];
    for (const { name, problems } of await ownSkills(project)) {
      const fault = problems.find(({ severity }) => severity === "error");
      if (fault) say(`The skill ${name} is not offered: ${fault.message}`);
      else tools.push((await read(name)).tool);
    }
    return { tools };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const skill = (await ownSkills(project)).find(({ name }) => toolName(name) === params.name);
    if (!skill) throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}".`);
    try {
      const { tool, inputOf } = await read(skill.name);
      const input = inputOf(params.arguments ?? {});
      if (input === undefined) return failure("invalid_input", 'The argument "input" is missing.');
      const { output, run_id, skill_version_hash } = await project.run(skill.name, input, {
        signal,
      });
      return {
        content: [
          { type: "text", text: typeof output === "string" ? output : JSON.stringify(output) },
        ],
        structuredContent: tool.outputSchema && Object(output),
        _meta: { "reyn/run_id": run_id, "reyn/skill_version_hash": skill_version_hash },
      };
    } catch (error) {
      const { code = "failed", message, data } = Object(error);
      return { ...failure(code, message), _meta: { "reyn/run_id": data?.run_id } };
    }
  });

  return server;
}

async function ownSkills(project: Project) {
  const skills = await listSkills(project);
  return skills.filter(({ path, hidden_by }) => !hidden_by && isOwn(project, path));
}

/** A failed run is a result, not a protocol error, so that the agent reads it and can try again. */
function failure(code: string, message: string): CallToolResult {
  return { isError: true, content: [{ type: "text", text: `${code}: ${message}` }] };
}
