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

/** Why an input is too large to run or to log, if it is. */
export function overLimits(input: unknown): string | undefined {
  let left = maxCharacters;

  function measure(value: unknown, depth: number): string | undefined {
    left -= typeof value === "string" ? value.length : 1;
    if (left < 0) return `The input has over ${maxCharacters} characters. Split it up.`;
    if (depth > maxDepth) return `The input is nested over ${maxDepth} deep. Flatten it.`;
    for (const part of typeof value === "object" && value ? Object.values(value) : []) {
      const fault = measure(part, depth + 1);
      if (fault) return fault;
    }
    return undefined;
  }

  return measure(input, 0);
}
