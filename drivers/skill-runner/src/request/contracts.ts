import { inventedStrings } from "../run/literal.js";
import { describeSchema } from "../schema/describe-schema.js";
import { branches, isObject, type JsonSchema, type Subschema } from "../schema/json-schema.js";
import type { Skill } from "../skill/skill.js";

export interface Contract {
  want: string;
  description?: string;
  input?: Subschema;
  readOnly?: boolean;
}

/** A contract's arguments, however its schema is put together. */
export function parametersOf({ input }: Contract) {
  const root = isObject(input) ? input : {};
  const parts = branches(root, root);
  const properties: Record<string, Subschema> = Object.assign(
    {},
    ...parts.map((part) => part.properties),
  );
  const closed = parts.some((part) => part.properties || part.additionalProperties === false);
  // What only one alternative requires is for the contract itself to check.
  const always = parts.some((part) => part.anyOf || part.oneOf) ? [root] : parts;
  return { root, properties, closed, required: always.flatMap((part) => part.required ?? []) };
}

/** A contract as a request parser's input lists it. */
export function offer(contract: Contract) {
  const { root, properties, required } = parametersOf(contract);
  const args = Object.entries(properties).map(([key, schema]) => [
    key,
    describeSchema(root, schema),
  ]);
  const { want, description = "" } = contract;
  return { want, description, args: Object.fromEntries(args), required };
}

/** The skill with its `want` locked to these contracts, and its `args` to their keys. */
export function lockTo(skill: Skill, contracts: Contract[]): Skill {
  const { schema } = skill.output;
  if (!schema?.properties?.want) return skill;

  const choices = new Map<string, Subschema[]>();
  const $defs = isObject(schema.$defs) ? { ...schema.$defs } : {};
  for (const [at, contract] of contracts.entries()) {
    const { root, properties } = parametersOf(contract);
    const { $id, $schema, ...embeddable } = root;
    if (JSON.stringify(root).includes('"$ref":"#')) $defs[`contract${at}`] = moved(embeddable, at);
    for (const [key, property] of Object.entries(properties)) {
      choices.set(key, [...(choices.get(key) ?? []), moved(property, at)]);
    }
  }
  const args: JsonSchema = {
    type: "object",
    properties: Object.fromEntries(
      [...choices].map(([key, schemas]) => [key, { anyOf: [...schemas, { type: "null" }] }]),
    ),
    additionalProperties: !contracts.every((contract) => parametersOf(contract).closed),
  };
  const want = { enum: [...contracts.map(({ want }) => want), null] };
  const locked = { ...schema, properties: { ...schema.properties, want, args } };

  const output = {
    ...skill.output,
    schema: Object.keys($defs).length > 0 ? { ...locked, $defs } : locked,
  };
  const [first, ...rest] = skill.phases;
  const relink = (phase: typeof first) =>
    phase.output === skill.output ? { ...phase, output } : phase;
  return { ...skill, output, phases: [relink(first), ...rest.map(relink)] };
}

/**
 * Sets to null, in place, each argument with a free string that `text` does not hold, and names it.
 * The locked schema cannot tell: it pools the contracts, so one's enum would vouch for another's string.
 */
export function dropBorrowed(output: unknown, contracts: Contract[], text: string): string[] {
  const { want, args } = isObject(output) ? output : {};
  const contract = contracts.find((offered) => offered.want === want);
  if (!contract || !isObject(args)) return [];
  const rule = { schema: parametersOf(contract).root, fields: Object.keys(args), texts: [text] };
  return inventedStrings(args, rule).map((path) => {
    args[String(path[0])] = null;
    return `args.${path.join(".")}`;
  });
}

/** A part of a contract's schema, with its references pointing to where that is embedded. */
function moved(schema: Subschema, at: number): Subschema {
  return JSON.parse(
    JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"#/$defs/contract${at}`),
  );
}
