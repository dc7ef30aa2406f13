import { baseRules, literal, oneOf, repeat, separated } from "./gbnf.js";
import { numberRule } from "./number-rule.js";
import { combine, followPointer, parseSchema, type Schema } from "./schema.js";

/** Keys in any order, each once, take a rule for every subset of them. */
const mostKeysInAnyOrder = 6;
const mostRules = 20_000;

interface Member {
  rule: string;
  required: boolean;
}

/**
 * Writes a JSON Schema as a llama.cpp grammar. node-llama-cpp's own converter makes every property
 * required and has no `anyOf`, which would force a model to invent values.
 */
export function schemaGrammar(root: unknown): string {
  const rules: string[] = [];
  const names = new Map<string, string>();

  /** Names a rule before writing it, so that it may refer to itself. */
  function define(key: string, write: () => string): string {
    const known = names.get(key);
    if (known) return known;
    if (names.size >= mostRules) throw new Error(`it needs more than ${mostRules} grammar rules`);
    const name = `r${names.size}`;
    names.set(key, name);
    rules.push(`${name} ::= ${write()}`);
    return name;
  }

  const ruleFor = (schema: Schema) => define(JSON.stringify(schema), () => expression(schema));
  const valueRule = (schema: unknown) => ruleFor(parseSchema(schema));

  function expression(whole: Schema): string {
    const { $ref, allOf = [], ...own } = whole;
    const parts = $ref ? [followPointer(root, $ref), ...allOf] : allOf;
    if (parts.length > 0) return ruleFor(parts.map(parseSchema).reduce(combine, own));

    const { anyOf, oneOf: exactlyOne, ...schema } = own;
    const branches = anyOf ?? exactlyOne;
    if (branches)
      return oneOf(branches.map((branch) => ruleFor(combine(schema, parseSchema(branch)))));
    if (schema.const !== undefined) return literal(schema.const);
    if (schema.enum) return oneOf(schema.enum.map(literal));
    const types = schema.type ?? [schema.properties ? "object" : schema.items ? "array" : "any"];
    return oneOf(types.map((type) => typeRule(type, schema)));
  }

  function typeRule(type: string, schema: Schema): string {
    switch (type) {
      case "object":
        return `"{" ${membersRule(schema)} "}"`;
      case "array":
        return `"[" ${itemsRule(schema)} "]"`;
      case "string":
        return `"\\"" ${repeat("char", schema.minLength ?? 0, schema.maxLength)} "\\""`;
      case "integer":
      case "number":
        return numberRule(schema, type === "integer");
      case "boolean":
        return oneOf([true, false].map(literal));
      case "null":
        return literal(null);
      default:
        return "any";
    }
  }

  function itemsRule({ prefixItems, items, minItems = 0, maxItems }: Schema): string {
    if (prefixItems?.length) return prefixItems.map(valueRule).join(" comma ");
    return separated(valueRule(items), minItems, maxItems);
  }

  function membersRule({ properties = {}, required = [], additionalProperties }: Schema): string {
    const keys = [...new Set([...Object.keys(properties), ...required])];
    if (keys.length === 0 && additionalProperties !== false) {
      return separated(`string colon ${valueRule(additionalProperties)}`, 0);
    }
    const members = keys
      .filter((key) => properties[key] !== false)
      .map((key) => {
        const rule = `${literal(key)} colon ${valueRule(properties[key] ?? additionalProperties)}`;
        return { rule: define(rule, () => rule), required: required.includes(key) };
      });
    return members.length <= mostKeysInAnyOrder ? anyOrder(members, "") : requiredFirst(members);
  }

  function anyOrder(members: Member[], separator: string): string {
    return define(JSON.stringify([separator, members]), () => {
      const options = members.map((member) => {
        const others = members.filter((other) => other !== member);
        return `${separator} ${member.rule} ${anyOrder(others, "comma")}`;
      });
      return oneOf(members.some(({ required }) => required) ? options : [...options, '""']);
    });
  }

  /** This lets an optional key repeat, which `closeAtRepeatedKey` catches. */
  function requiredFirst(members: Member[]): string {
    const required = members.filter((member) => member.required).map(({ rule }) => rule);
    const optional = members.filter((member) => !member.required).map(({ rule }) => rule);
    if (required.length === 0) return separated(oneOf(optional), 0);
    const rest = optional.length > 0 ? `(comma ${oneOf(optional)})*` : "";
    return `${required.join(" comma ")} ${rest}`;
  }

  const start = valueRule(root);
  return [`root ::= ${start}`, ...rules, baseRules].join("\n");
}
