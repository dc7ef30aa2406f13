import { z } from "zod";
import { isObject, type JsonSchema, type Path, valueAt } from "../schema/json-schema.js";
import { InvalidSkill } from "./invalid-skill.js";
import type { Example } from "./skill.js";

const maxErrors = 20;

export const version = z.literal(1, "must be the number 1; a later version needs a later release");

export const name = z
  .string()
  .trim()
  .max(128)
  .regex(/^[^./\\][^/\\]*$/, "give a name with no slash and no leading dot")
  .refine((text) => !/\p{Cc}/u.test(text), "give a name with no control characters");

export const tier = z.enum(["main", "small"]);

export const jsonSchema: z.ZodType<JsonSchema> = z.record(z.string(), z.unknown());

export const literal = z
  .array(z.string().min(1))
  .describe("Output fields whose free strings must occur in the input, such as args or plan.args.");

export const examplesPerCall = z
  .int()
  .min(0)
  .max(100)
  .describe("How many examples of the bank each run is shown.");

export const bankHint = z
  .boolean()
  .describe("Whether each run is shown a likely answer, worked out from the bank with no model.");

export const note = { description: z.string().optional(), 说明: z.string().optional() };

const anything = z.unknown().optional();
const either = (...keys: string[]) => ({ oneOf: keys.map((key) => ({ required: [key] })) });

const example = z
  .strictObject({ input: anything, 输入: anything, output: anything, 输出: anything, ...note })
  .refine((keys) => "input" in keys !== "输入" in keys, 'give one "input" (or "输入")')
  .refine((keys) => "output" in keys !== "输出" in keys, 'give one "output" (or "输出")')
  .meta({ allOf: [either("input", "输入"), either("output", "输出")] });

export const examples = z.array(example).max(100_000);

export function toExample(keys: Record<string, unknown>): Example {
  return {
    input: "input" in keys ? keys.input : keys.输入,
    output: "output" in keys ? keys.output : keys.输出,
  };
}

/** Checks a file's values against its format, and gives each error its line. */
export function parseFields<T>(
  format: z.ZodType<T>,
  values: unknown,
  lineOf: (path: Path) => number,
): T {
  const parsed = format.safeParse(values);
  if (parsed.success) return parsed.data;

  const { issues } = parsed.error;
  // A later version's fields would only bury the one error that matters.
  const newer = issues.filter(
    ({ path }) => path[0] === "efi" && Number(valueAt(values, ["efi"])) > 1,
  );
  const errors = (newer.length > 0 ? newer : issues).slice(0, maxErrors).flatMap((issue) => {
    const path = issue.path.filter((key) => typeof key !== "symbol");
    const at = (place: Path, message: string) => ({
      message: `${place.join(".") || "the file"}: ${message}`,
      line: lineOf(place),
    });
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => at([...path, key], "no such field; check its spelling"));
    }
    return at(path, valueAt(values, path) === undefined ? "is missing; add it" : issue.message);
  });
  throw new InvalidSkill(errors, isObject(values) ? name.safeParse(values.name).data : undefined);
}
