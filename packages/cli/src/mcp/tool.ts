import { createHash } from "node:crypto";
import { type Tool, ToolSchema } from "@modelcontextprotocol/sdk/types.js";

export interface SkillRead {
  name: string;
  description?: string | null;
  /** JSON Schemas, or null for text. */
  input: object | null;
  output: object | null;
}

/** OpenAI's rule for function names, which is stricter than MCP's: clients pass the name on. */
const PORTABLE_NAME = /^[\w-]{1,64}$/;

export function toolName(skill: string): string {
  if (PORTABLE_NAME.test(skill)) return skill;
  const stem = skill.match(/[\w-]+/g)?.join("_") ?? "skill";
  return `${stem.slice(0, 55)}_${createHash("sha256").update(skill).digest("hex").slice(0, 8)}`;
}

/** A tool's arguments are an object, so any other input goes in one argument named `input`. */
export function toolOf({ name, description, input, output }: SkillRead) {
  const ownInput = ToolSchema.shape.inputSchema.safeParse(input).data;
  const tool: Tool = {
    name: toolName(name),
    title: name,
    description: description || `Runs the skill ${name}.`,
    inputSchema: ownInput ?? wrapped(input ?? { type: "string" }),
    outputSchema: ToolSchema.shape.outputSchema.safeParse(output).data,
  };
  return { tool, inputOf: (args: Record<string, unknown>) => (ownInput ? args : args.input) };
}

function wrapped(schema: object): Tool["inputSchema"] {
  const input = JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "$ref" && typeof value === "string"
      ? value.replace(/^#(?=\/|$)/, "#/properties/input")
      : value,
  );
  return { type: "object", properties: { input }, required: ["input"] };
}
