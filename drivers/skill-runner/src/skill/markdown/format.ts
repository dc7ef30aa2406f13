import { z } from "zod";
import { isObject } from "../../schema/json-schema.js";
import * as field from "../fields.js";
import { end } from "../skill.js";

/** YAML reads a key with nothing under it as null. */
const optional = <T extends z.ZodType>(type: T) =>
  z.preprocess((value) => value ?? undefined, type.optional());

/** A bare JSON Schema is short for `{ schema }`, and `text` for none. */
const port = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) => {
      if (value === "text") return {};
      const bare = isObject(value) && !("schema" in value) && !("literal" in value);
      const onlyWords = bare && Object.keys(value).every((key) => key in field.note);
      return bare && !onlyWords ? { schema: value } : value;
    },
    z.strictObject(
      { schema: field.jsonSchema.optional(), ...field.note, ...shape },
      'write "text", or a JSON Schema such as { type: object }',
    ),
  );

const route = z.strictObject({ if: z.record(z.string(), z.unknown()).optional(), to: z.string() });

const phase = z.preprocess(
  (value) => value ?? {},
  z.strictObject({
    output: optional(port({})),
    next: optional(
      z.preprocess((next) => (typeof next === "string" ? [{ to: next }] : next), z.array(route)),
    ),
    max_visits: z.int().min(1).max(100).default(3),
  }),
);

// JavaScript would move keys that are numbers to the front, and the order of phases matters.
const phaseName = z.string().refine((name) => name !== end && !/^\d+$/.test(name));

export const frontMatterShape = {
  efi: optional(field.version),
  name: optional(field.name),
  description: z.unknown().optional(),
  tier: optional(field.tier),
  input: optional(port({})),
  output: optional(
    port({ format: z.literal("json").optional(), literal: field.literal.optional() }),
  ),
  criteria: optional(
    z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(z.string())),
  ),
  phases: optional(
    z.record(phaseName, phase, {
      error: ({ code }) =>
        code === "invalid_key"
          ? `a phase cannot be called "${end}" or a number`
          : "write one key for each phase, in order",
    }),
  ),
  examples: optional(field.examples),
  bank_hint: optional(field.bankHint),
  examples_per_call: optional(field.examplesPerCall),
  example_bank: optional(field.examples),
};

/** Loose, since other hosts of Agent Skills keep keys of their own here. */
export const frontMatterFormat = z.looseObject(frontMatterShape);

export type FrontMatter = z.infer<typeof frontMatterFormat>;
