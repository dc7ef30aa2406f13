import { branches, isObject, type JsonSchema } from "../schema/json-schema.js";
import type { Finding } from "./review-skill.js";
import type { Skill } from "./skill.js";

const maxMainSteps = 5;
const numbered = /^\s*(step\s*|第)?[\d０-９一二三四五六七八九十①-⑳]/i;

/** The main tier leans on the model's judgement, and the small tier on a fixed structure. */
export function tierAdvice(skill: Skill): Finding[] {
  return skill.tier === "small" ? smallAdvice(skill) : mainAdvice(skill);
}

function mainAdvice({ format, parts }: Skill): Finding[] {
  const steps = parts.texts.steps?.split("\n").length ?? 0;
  if (format === "md" || steps <= maxMainSteps) return [];
  const message = `a main-tier skill wants about three broad steps, not ${steps}; let the model plan`;
  return [{ path: ["steps"], message }];
}

function smallAdvice({ format, parts, output, phases }: Skill): Finding[] {
  const findings: Finding[] = [];
  const wants = (path: Finding["path"], what: string) =>
    findings.push({ path, message: `a small-tier skill wants ${what}` });

  const lines = phases.flatMap(({ instructions }) => instructions.split("\n"));
  if (lines.filter((line) => numbered.test(line)).length < 2) {
    wants(format === "json" ? ["steps"] : [], "fixed, numbered steps that each do one thing");
  }
  const open = output.schema && openObject(output.schema);
  if (!output.schema) wants([], "a closed output schema, so that its answers can be checked");
  else if (open !== undefined) {
    const which = open ? `"${open}"` : "the output";
    wants(
      output.path,
      `a closed schema: list the keys of ${which}, and set additionalProperties to false`,
    );
  }
  const examples = [...parts.examples, ...parts.bank];
  if (examples.length < 2) {
    wants(["examples"], "two or three examples, with a counter-example among them");
  } else if (output.schema && !examples.some((example) => declines(example.output))) {
    wants(["examples"], "a counter-example, whose answer is null or asks back");
  }
  return findings;
}

/** The key of the first object that takes any key; "" for the root. */
function openObject(root: JsonSchema): string | undefined {
  const keys = new Map(branches(root, root).map((schema) => [schema, ""]));
  for (const [schema, key] of keys) {
    const { type, properties, additionalProperties, items } = schema;
    const object = properties !== undefined || [type].flat().includes("object");
    if (object && additionalProperties !== false) return key;
    const parts = [
      ...Object.entries(properties ?? {}),
      ...[items].flat().map((item) => [key, item] as const),
    ];
    for (const [name, part] of parts) {
      for (const branch of branches(part, root)) if (!keys.has(branch)) keys.set(branch, name);
    }
  }
  return undefined;
}

function declines(output: unknown): boolean {
  const nothing = /^(null|false|0|\[\]|"(none|other|unknown|unclear)")$/i;
  const values = isObject(output) ? Object.values(output) : [output];
  return values.some((value) => nothing.test(JSON.stringify(value)));
}
