import { InvalidSkill } from "./invalid-skill.js";
import { parseJsonSkill } from "./json/parse-json.js";
import { parseMarkdownSkill } from "./markdown/parse-markdown.js";
import type { Format, Skill } from "./skill.js";

export const maxSkillBytes = 32 * 1024 * 1024;

export function assertSkillSize(bytes: number): void {
  if (bytes <= maxSkillBytes) return;
  throw new InvalidSkill([{ message: "a skill may have at most 32 MB; shrink its example bank" }]);
}

export function parseSkill(source: string, format: Format): Skill {
  assertSkillSize(Buffer.byteLength(source));
  return format === "json" ? parseJsonSkill(source) : parseMarkdownSkill(source);
}
