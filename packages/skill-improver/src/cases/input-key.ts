import { canonicalJson, soleValue } from "../json.js";

/**
 * Equal for inputs that would teach a skill the same thing: key order, nulls, letter case and
 * spacing do not count, and `"hi"` is `{ text: "hi" }`. Too loose to key a cache of answers.
 */
export function inputKey(input: unknown): string {
  const sole = soleValue(input);
  return canonicalJson(typeof sole === "string" ? sole : input, (text) =>
    text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase(),
  );
}
