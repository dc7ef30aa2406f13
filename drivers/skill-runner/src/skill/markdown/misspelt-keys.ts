import type { Finding } from "../review-skill.js";
import type { Skill } from "../skill.js";
import { frontMatterShape } from "./format.js";

const otherNames: Record<string, string> = { 输入: "input", 输出: "output", schema: "output" };

/** Unknown keys are left to other hosts, so a slip in one of ours would silently turn it off. */
export function misspeltKeys({ otherKeys }: Skill): Finding[] {
  return otherKeys.flatMap((key) => {
    const meant = Object.hasOwn(otherNames, key)
      ? otherNames[key]
      : Object.keys(frontMatterShape).find((known) => isNear(letters(key), letters(known)));
    return meant ? { path: [key], message: `is ignored; write "${meant}" if that is meant` } : [];
  });
}

function letters(key: string): string {
  return key.toLowerCase().replace(/[\s_-]|schema$/g, "");
}

/** Equal but for a letter left out, added or moved. */
function isNear(a: string, b: string): boolean {
  const shortened = (word: string) =>
    [...word].map((_, at) => word.slice(0, at) + word.slice(at + 1));
  const sorted = (word: string) => [...word].sort().join("");
  return sorted(a) === sorted(b) || shortened(a).includes(b) || shortened(b).includes(a);
}
