import { RunnerError } from "../runner-error.js";
import { isObject, type JsonSchema } from "../schema/json-schema.js";
import type { Port } from "../skill/skill.js";

const maxCharacters = 4_000_000;
const maxDepth = 64;

/** A plain string fills the one string property of an input that is an object. */
export function fillInput({ schema }: Port, input: unknown): unknown {
  const key = typeof input === "string" && schema ? textProperty(schema) : undefined;
  return key === undefined ? input : { [key]: input };
}

function textProperty({ type, properties = {}, required = [] }: JsonSchema): string | undefined {
  if ([type].flat().includes("string")) return undefined;
  const strings = Object.entries(properties).flatMap(([key, schema]) =>
    isObject(schema) && [schema.type].flat().includes("string") ? key : [],
  );
  const keys = strings.length > 1 ? strings.filter((key) => required.includes(key)) : strings;
  return keys.length === 1 ? keys[0] : undefined;
}

/** An input as the model sees it. A lone string needs no key, unless others could have had it. */
export function showInput({ schema }: Port, input: unknown): string {
  if (typeof input === "string") return input;
  const lone = isObject(input) && schema && Object.keys(schema.properties ?? {}).length <= 1;
  const values = lone ? Object.values(input) : [];
  return values.length === 1 && typeof values[0] === "string" ? values[0] : JSON.stringify(input);
}

/** Every string and number in a value. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

export function assertWithinLimits(input: unknown): void {
  const refuse = (message: string) =>
    new RunnerError("invalid_input", message, { fault: "request" });
  let left = maxCharacters;
  const measure = (value: unknown, depth: number): void => {
    left -= typeof value === "string" ? value.length : 1;
    if (left < 0) throw refuse(`The input has over ${maxCharacters} characters. Split it up.`);
    if (depth > maxDepth) throw refuse(`The input is nested over ${maxDepth} deep. Flatten it.`);
    if (typeof value !== "object" || !value) return;
    for (const part of Object.values(value)) measure(part, depth + 1);
  };
  if (input === undefined) throw refuse("A run needs an input.");
  measure(input, 0);
}
