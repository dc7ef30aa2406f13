import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type { Path } from "../../schema/json-schema.js";
import * as field from "../fields.js";
import { InvalidSkill } from "../invalid-skill.js";
import { defaultExamplesPerCall, lineAt, onlyPhase, type Skill } from "../skill.js";
import { jsonSkillFormat } from "./format.js";

/** A space in the place of a byte order mark keeps every offset true. */
export const withoutBom = (source: string) => source.replace(/^\uFEFF/, " ");

export function parseJsonSkill(source: string): Skill {
  const text = withoutBom(source);
  let tree: Node | undefined;
  const lineOf = (path: Path): number => {
    tree ??= parseTree(text);
    const node = tree && findNodeAtLocation(tree, path);
    return node || path.length === 0 ? lineAt(text, node?.offset ?? 0) : lineOf(path.slice(0, -1));
  };

  const file = field.parseFields(jsonSkillFormat, parseValues(text), lineOf);
  const port = (key: "input" | "output") => ({
    description: file[key].description ?? file[key].说明,
    schema: file[key].schema,
    path: [key, "schema"],
  });
  const output = port("output");
  const texts = { steps: file.steps.join("\n"), boundaries: file.boundaries.join("\n") };
  const instructions = [file.description, texts.steps, texts.boundaries].filter(Boolean).join("\n");
  return {
    format: "json",
    name: file.name,
    description: file.description,
    tier: file.tier,
    input: port("input"),
    output,
    literal: file.output.literal,
    criteria: [],
    parts: {
      texts,
      examples: (file.examples ?? []).map(field.toExample),
      bank: (file.example_bank ?? []).map(field.toExample),
    },
    examplesPerCall: file.examples_per_call ?? defaultExamplesPerCall,
    bankHint: file.bank_hint ?? false,
    phases: [onlyPhase(instructions, output)],
    otherKeys: [],
    lineOf,
  };
}

function parseValues(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxError(text);
  }
}

/** JSON.parse does not always say where, so a slower parser is asked. */
function syntaxError(text: string): InvalidSkill {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const { error, offset = 0 } = errors[0] ?? {};
  const cause = /,\s*[\]}]$/.test(text.slice(0, offset + 1))
    ? "remove the comma before the closing bracket"
    : (error ? printParseErrorCode(error) : "Unreadable").replace(/\B[A-Z]/g, " $&").toLowerCase();
  return new InvalidSkill(
    [{ message: `not valid JSON: ${cause}`, line: lineAt(text, offset) }],
    field.name.safeParse(tree && findNodeAtLocation(tree, ["name"])?.value).data,
  );
}
