import { isObject } from "../json.js";

/** A value's words in lower case. Keys are left out: a bare string may fill an object's field. */
export function plainText(value: unknown): string {
  if (Array.isArray(value)) return value.map(plainText).filter(Boolean).join(" ");
  if (isObject(value)) {
    const keys = Object.keys(value).sort();
    return plainText(keys.map((key) => value[key]));
  }
  return String(value ?? "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[\p{P}\p{Z}\p{C}]+/gu, " ")
    .trim();
}

/** Every run of four UTF-8 bytes, which serves scripts with and without spaces alike. */
export function shingles(text: string): Set<number> {
  const bytes = Buffer.from(` ${text} `);
  const found = new Set<number>();
  for (let at = 0; at + 4 <= bytes.length; at++) found.add(bytes.readInt32LE(at));
  return found;
}
