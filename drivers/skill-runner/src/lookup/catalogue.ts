import { resolve } from "node:path";
import { RunnerError } from "../runner-error.js";
import { compileSkill } from "../skill/compile-skill.js";
import { InvalidSkill } from "../skill/invalid-skill.js";
import { reviewSkill } from "../skill/review-skill.js";
import type { Format, Problem, Tier } from "../skill/skill.js";
import type { SkillFile } from "./skill-file.js";
import { openSkillFolder } from "./skill-folder.js";
import { siblingsOf } from "./skill-paths.js";
import { type Version, versionOf } from "./version.js";

/** A name, or a candidate's exact text. */
export type Ref = { skill: string } | { source: string; format: Format };

export interface Listing {
  name: string;
  path: string;
  /** Null for a file too broken to say. */
  tier: Tier | null;
  problems: Problem[];
  /** The file, earlier in the lookup order, that runs under this name. */
  hidden_by?: string;
}

const maxNamesOffered = 20;

/** The skills of these folders. The first folder with a name wins, even if its file is broken. */
export function openCatalogue(dirs: string[]) {
  const folders = [...new Set(dirs.map((dir) => resolve(dir)))].map(openSkillFolder);
  const files = () => folders.flatMap((folder) => folder.list());

  function find(name: string): SkillFile {
    for (const folder of folders) {
      const file = folder.find(name);
      if (file) return file;
    }
    const names = [...new Set(files().map((file) => file.name))].slice(0, maxNamesOffered);
    const message = `No skill is named "${name}" in ${dirs.join(", ")}. A skill's file is <name>/skill.md or <anything>.json. Some that are there: ${names.join(", ")}.`;
    throw new RunnerError("skill_not_found", message, { fault: "request" });
  }

  return {
    /** A version that is fit to run. */
    load(ref: Ref): Version {
      if ("source" in ref)
        return naming("the skill", () => compiled(versionOf(ref.source, ref.format)));
      const { path, content } = find(ref.skill);
      return naming(path, () => compiled(content));
    },

    list(): Listing[] {
      const winners = new Map<string, string>();
      return files().map(({ name, path, content }) => {
        const hidden_by = winners.get(name);
        if (hidden_by === undefined) winners.set(name, path);
        const tier = content instanceof InvalidSkill ? null : content.skill.tier;
        return { name, path, tier, problems: problemsOf(content), ...(hidden_by && { hidden_by }) };
      });
    },
  };
}

export function problemsOf(content: Version | InvalidSkill): Problem[] {
  try {
    const { skill, source, path } = compiled(content);
    return reviewSkill(skill, source, path && skill.format === "md" ? siblingsOf(path) : []);
  } catch (error) {
    if (error instanceof InvalidSkill) return error.problems;
    throw error;
  }
}

/** Puts a file's name to the errors in its text. */
export function naming<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InvalidSkill ? error.in(file) : error;
  }
}

function compiled(content: Version | InvalidSkill): Version {
  if (content instanceof InvalidSkill) throw content;
  compileSkill(content.skill);
  return content;
}
