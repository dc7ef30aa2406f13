import { type JsonSchema, listedValues, resolveRef, type Subschema } from "./json-schema.js";

// biome-ignore format: a table
const limits = [
  "format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf",
  "maxLength", "minItems", "maxItems", "uniqueItems",
];

/** Shown a long row of optional fields, a small model fills in each one until it is cut off. */
const MOST_ALIKE_IN_A_ROW = 6;

/** A schema as a TypeScript-like type, which a small model reads in far fewer tokens. */
export function describeSchema(root: JsonSchema, part: Subschema = root): string {
  const spelledOut = new Set(["#"]);

  function describe(schema: Subschema | undefined): string {
    if (typeof schema !== "object") return "any";
    const given = limits.filter((limit) => schema[limit] !== undefined);
    const notes = [schema.description ?? [], given.map((limit) => `${limit} ${schema[limit]}`)];
    const note = notes.flat().join(", ");
    return note ? `${shape(schema)} /* ${note} */` : shape(schema);
  }

  function shape(schema: JsonSchema): string {
    const values = listedValues(schema);
    if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
    const implied = schema.properties ? "object" : schema.items ? "array" : [];
    const types = [schema.type ?? implied].flat().map((type) => ofType(type, schema));
    const choices = (schema.anyOf ?? schema.oneOf ?? []).map(describe);
    const parts = [
      schema.$ref ? reference(schema.$ref) : "",
      types.join(" | "),
      [...new Set(choices)].join(" | "),
      ...(schema.allOf ?? []).map(describe),
    ];
    return parts.filter(Boolean).join(" & ") || "any";
  }

  function ofType(type: string, schema: JsonSchema): string {
    if (type === "array") {
      const items = schema.prefixItems ?? schema.items;
      if (Array.isArray(items)) return `[${items.map(describe).join(", ")}]`;
      return `[${describe(items)}, ...]`;
    }
    if (type !== "object") return type;
    const fields = properties(schema);
    const rest = schema.additionalProperties;
    if (typeof rest === "object") fields.push(`<any key>: ${describe(rest)}`);
    return fields.length > 0 || rest === false ? `{${fields.join(", ")}}` : "object";
  }

  function properties({ properties = {}, required = [] }: JsonSchema): string[] {
    const fields = Object.entries(properties).map(([key, value]) => ({
      key,
      mark: required.includes(key) ? "" : "?",
      type: describe(value),
    }));
    const alike = new Map<string, string[]>();
    for (const { key, mark, type } of fields) {
      if (mark) alike.set(type, [...(alike.get(type) ?? []), key]);
    }
    return fields.flatMap(({ key, mark, type }) => {
      const keys = (mark && alike.get(type)) || [];
      if (keys.length <= MOST_ALIKE_IN_A_ROW) return `${JSON.stringify(key)}${mark}: ${type}`;
      return key === keys[0] ? `<only those that apply of: ${keys.join(", ")}>: ${type}` : [];
    });
  }

  /** Spelled out once and named after that, so a recursive schema ends. */
  function reference(ref: string): string {
    const name = ref === "#" ? "<this same shape>" : `<${ref.split("/").at(-1)}>`;
    if (spelledOut.has(ref)) return name;
    spelledOut.add(ref);
    return `${name} ${describe(resolveRef(ref, root))}`;
  }

  return describe(part);
}
