import { z } from "zod";

const count = z.int().nonnegative().optional();
const bound = z.number().optional();

/** The keywords of JSON Schema that the grammar enforces. It ignores the others. */
export const keywords = z.object({
  $ref: z.string().optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).min(1).optional(),
  anyOf: z.array(z.unknown()).min(1).optional(),
  oneOf: z.array(z.unknown()).min(1).optional(),
  allOf: z.array(z.unknown()).optional(),
  type: z.union([z.string().transform((type) => [type]), z.array(z.string())]).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  additionalProperties: z.unknown().optional(),
  items: z.unknown().optional(),
  prefixItems: z.array(z.unknown()).optional(),
  minItems: count,
  maxItems: count,
  minLength: count,
  maxLength: count,
  minimum: bound,
  maximum: bound,
  exclusiveMinimum: bound,
  exclusiveMaximum: bound,
});

export type Schema = z.infer<typeof keywords>;

export function parseSchema(value: unknown): Schema {
  return typeof value === "object" && value !== null ? keywords.parse(value) : {};
}

/** One schema for both: properties and required keys add up, and otherwise `second` wins. */
export function combine(first: Schema, second: Schema): Schema {
  const combined = { ...first, ...second };
  if (first.required && second.required)
    combined.required = [...first.required, ...second.required];
  if (first.properties && second.properties) {
    combined.properties = { ...first.properties, ...second.properties };
    for (const [key, schema] of Object.entries(second.properties)) {
      if (Object.hasOwn(first.properties, key)) {
        combined.properties[key] = { allOf: [first.properties[key], schema] };
      }
    }
  }
  return combined;
}

export function followPointer(root: unknown, ref: string): unknown {
  const [origin, ...steps] = decodeURIComponent(ref).split("/");
  const target = steps.reduce<unknown>(
    (node, step) => Object(node)[step.replaceAll("~1", "/").replaceAll("~0", "~")],
    origin === "#" ? root : undefined,
  );
  if (target === undefined) throw new Error(`$ref ${ref} points at nothing in this schema`);
  return target;
}
