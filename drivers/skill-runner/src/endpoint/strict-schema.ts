import { z } from "zod";
import type { JsonSchema } from "../schema/json-schema.js";

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

/** The keywords that strict mode takes. It fails on any other, and on any open or optional key. */
const strictNode: z.ZodType<Record<string, unknown>> = z.lazy(() =>
  z
    .strictObject({
      $schema: z.string(),
      $ref: z.string().startsWith("#"),
      $defs: z.record(z.string(), strictNode),
      title: z.string(),
      description: z.string(),
      type: z.union([z.string(), z.array(z.string())]),
      enum: z.array(scalar),
      const: scalar,
      anyOf: z.array(strictNode),
      properties: z.record(z.string(), strictNode),
      required: z.array(z.string()),
      additionalProperties: z.literal(false),
      items: strictNode,
      minItems: z.number(),
      maxItems: z.number(),
      minimum: z.number(),
      maximum: z.number(),
      pattern: z.string(),
    })
    .partial()
    .transform((node) => {
      const values = node.enum ?? (node.const === undefined ? undefined : [node.const]);
      return values && !node.type ? { ...node, type: typeOf(values) } : node;
    })
    .refine(({ type, anyOf, $ref, items, properties, required, additionalProperties }) => {
      const types = [type ?? []].flat();
      if (types.length === 0) return Boolean(anyOf ?? $ref);
      if (types.includes("array") && !items) return false;
      if (!types.includes("object")) return true;
      const allRequired = properties && Object.keys(properties).every((k) => required?.includes(k));
      return additionalProperties === false && allRequired;
    }),
);

function typeOf(values: unknown[]) {
  const types = [...new Set(values.map((value) => (value === null ? "null" : typeof value)))];
  return types.length === 1 ? types[0] : types;
}

/**
 * The schema as OpenAI's strict mode wants it, if that takes no more than naming the type of an
 * enum. Closing an object or requiring a key would lose or invent arguments, so neither is done.
 */
export function strictSchema(schema: JsonSchema): JsonSchema | undefined {
  if (schema.type !== "object" || "anyOf" in schema) return undefined;
  return strictNode.safeParse(schema).data;
}
