import {
  branches,
  child,
  isObject,
  type JsonSchema,
  listedValues,
  type Path,
  valueAt,
} from "../schema/json-schema.js";
import type { Validator } from "../schema/validator.js";
import type { Skill, Tier } from "../skill/skill.js";
import { quote } from "./quote.js";

export interface LiteralRule {
  schema: JsonSchema;
  /** Such as `args` or `plan.args`. An array on the way stands for each of its items. */
  fields: string[];
  /** What the strings must be taken from. */
  texts: string[];
}

export function literalFields(skill: Skill, tier: Tier): string[] {
  return skill.literal ?? (skill.tier === "small" || tier === "small" ? ["args"] : []);
}

/**
 * Takes out of a valid answer, in place, each free string that the request does not hold: it
 * becomes null where the schema allows, or else is left out. `stuck` is one that can be neither.
 */
export function dropInvented(answer: unknown, rule: LiteralRule, validator: Validator) {
  const dropped: string[] = [];
  // Last first, so that leaving out an item moves none that is still to come.
  for (const { path, value } of freeStrings(answer, rule).reverse()) {
    const parent = Object(valueAt(answer, path.slice(0, -1)));
    const key = path.at(-1) ?? "";
    const quoted = quote(value, rule.texts);
    if (quoted === value) continue;
    const fits = (replacement: string | null) => {
      parent[key] = replacement;
      return !validator.fault(answer);
    };
    if (quoted !== undefined && fits(quoted)) continue;
    dropped.unshift(path.join("."));
    if (fits(null)) continue;
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
    if (validator.fault(answer)) return { dropped, stuck: path.join(".") };
  }
  return { dropped };
}

export function inventedStrings(answer: unknown, rule: LiteralRule): Path[] {
  const invented = freeStrings(answer, rule).filter(({ value }) => !quote(value, rule.texts));
  return invented.map(({ path }) => path);
}

/** The strings under the rule's fields that are not picked from a list in the schema. */
function freeStrings(answer: unknown, { schema: root, fields }: LiteralRule) {
  const found: { path: Path; value: string }[] = [];

  function visit(value: unknown, schemas: JsonSchema[], path: Path, field: string): void {
    const inside = fields.some((name) => field.startsWith(`${name}.`));
    if (!inside && !fields.some((name) => name.startsWith(field))) return;
    if (typeof value === "string") {
      const listed = schemas.some((schema) => listedValues(schema)?.includes(value));
      if (inside && !listed) found.push({ path, value });
    } else if (typeof value === "object" && value) {
      const fitting = schemas.filter((schema) => !contradicts(schema, value));
      for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        const inner = fitting.flatMap((schema) => branches(child(schema, key), root));
        visit(part, inner, [...path, key], typeof key === "number" ? field : `${field}${key}.`);
      }
    }
  }

  if (fields.length > 0) visit(answer, branches(root, root), [], "");
  return found;
}

/** Tells the branches of a union apart by their fixed fields, as `want` does. */
function contradicts({ properties = {} }: JsonSchema, value: object): boolean {
  return Object.entries(value).some(([key, part]) => {
    const schema = properties[key];
    return (
      typeof part === "string" && isObject(schema) && listedValues(schema)?.includes(part) === false
    );
  });
}
