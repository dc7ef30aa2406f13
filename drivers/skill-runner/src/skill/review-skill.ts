import { fillInput, textsIn } from "../run/input.js";
import { inventedStrings, literalFields } from "../run/literal.js";
import { branches, type JsonSchema, type Path } from "../schema/json-schema.js";
import { compileSkill } from "./compile-skill.js";
import { misspeltKeys } from "./markdown/misspelt-keys.js";
import { siblingAdvice } from "./markdown/sibling-advice.js";
import type { Problem, Skill } from "./skill.js";
import { tierAdvice } from "./tier-advice.js";

export interface Finding {
  path: Path;
  message: string;
}

const maxOfAKind = 10;

/** What is wrong or unwise in a skill that can run. `siblings` are the files in its folder. */
export function reviewSkill(skill: Skill, source: string, siblings: string[]): Problem[] {
  const problems = (severity: Problem["severity"], findings: Finding[]): Problem[] => [
    ...findings.slice(0, maxOfAKind).map(({ path, message }) => ({
      severity,
      message: path.length > 0 ? `${path.join(".")}: ${message}` : message,
      line: skill.lineOf(path),
    })),
    ...(findings.length > maxOfAKind
      ? [{ severity, message: `and ${findings.length - maxOfAKind} more like the last` }]
      : []),
  ];
  return [
    ...problems("error", unknownLiterals(skill)),
    ...problems("error", unknownConditions(skill)),
    ...problems("error", invalidExamples(skill)),
    ...problems("advice", misspeltKeys(skill)),
    ...problems("advice", ignoredKeywords(skill)),
    ...problems("advice", inventingExamples(skill)),
    ...problems("advice", tierAdvice(skill)),
    ...(skill.format === "md" ? siblingAdvice(skill, source, siblings) : []),
  ];
}

function everyExample({ parts }: Skill) {
  return Object.entries({ examples: parts.examples, example_bank: parts.bank }).flatMap(
    ([key, examples]) => examples.map((example, at) => ({ ...example, path: [key, at] })),
  );
}

function invalidExamples(skill: Skill): Finding[] {
  const validators = compileSkill(skill);
  return everyExample(skill).flatMap(({ input, output, path }) => {
    const inputFault = validators.get(skill.input)?.fault(fillInput(skill.input, input));
    if (inputFault) return { path, message: `its input does not fit the schema: ${inputFault}` };
    const fault = validators.get(skill.output)?.fault(output);
    return fault ? { path, message: `its output does not fit the schema: ${fault}` } : [];
  });
}

function inventingExamples(skill: Skill): Finding[] {
  const { schema } = skill.output;
  const fields = literalFields(skill, skill.tier);
  if (!schema || fields.length === 0) return [];
  return everyExample(skill).flatMap(({ input, output, path }) => {
    const [invented] = inventedStrings(output, { schema, fields, texts: textsIn(input) });
    const message = `"${invented?.join(".")}" is not in its input, so a run would drop it`;
    return invented ? { path, message: `${message}; quote the input, or set output.literal` } : [];
  });
}

function unknownLiterals({ literal = [], output: { schema } }: Skill): Finding[] {
  return literal.flatMap((field, at) => {
    if (schema && mayHave(schema, field.split(".")[0] ?? "")) return [];
    return { path: ["output", "literal", at], message: `the output has no field "${field}"` };
  });
}

function unknownConditions({ phases }: Skill): Finding[] {
  return phases.flatMap(({ name = "", output: { schema }, routes }) =>
    routes.flatMap((route, at) =>
      Object.keys(route.if ?? {})
        .filter((field) => schema && !mayHave(schema, field))
        .map((field) => ({
          path: ["phases", name, "next", at],
          message: `the phase's output has no field "${field}"`,
        })),
    ),
  );
}

function mayHave(schema: JsonSchema, key: string): boolean {
  const keys = branches(schema, schema).flatMap(({ properties = {} }) => Object.keys(properties));
  return keys.length === 0 || keys.includes(key);
}

function ignoredKeywords(skill: Skill): Finding[] {
  return [...compileSkill(skill)].flatMap(([{ path }, { ignored }]) =>
    ignored.map((note) => ({
      path,
      message: `${note}; it is not enforced, so check its spelling`,
    })),
  );
}
