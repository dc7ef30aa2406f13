import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { maxSkillBytes, parseSkill } from "../skill/parse-skill.js";
import type { Format, Skill } from "../skill/skill.js";

/** One exact text of a skill. A candidate has no path. */
export interface Version {
  name: string;
  path?: string;
  source: string;
  hash: string;
  skill: Skill;
}

export function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

// A search sends each candidate's text again for every case.
const candidates = new LRUCache<string, Version>({
  max: 32,
  maxSize: maxSkillBytes,
  sizeCalculation: ({ source }) => source.length,
});

export function versionOf(source: string, format: Format): Version {
  const known = candidates.get(source);
  if (known?.skill.format === format) return known;
  const skill = parseSkill(source, format);
  const version = { name: skill.name ?? "unnamed", source, hash: hashOf(source), skill };
  candidates.set(source, version);
  return version;
}
