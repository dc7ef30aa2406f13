import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { RunnerError } from "../runner-error.js";

const notASkill = /^(\.|node_modules$)|\.(gate|schema|efi)\.json$|^package(-lock)?\.json$/i;
const markdownSkill = /^skill\.md$/i;

/** The skill files of one folder: `*.json`, `<name>/skill.md`, and a `skill.md` of its own. */
export function skillPaths(folder: string): string[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    if (notASkill.test(name)) return [];
    if (/\.json$/i.test(name) || markdownSkill.test(name)) return path;
    if (/\.(jsonl|csv|md)$/i.test(name)) return [];
    return markdownSkillsIn(path);
  });
}

/** The files that lie beside a Markdown skill. */
export function siblingsOf(path: string): string[] {
  return namesIn(dirname(path)).filter((name) => !markdownSkill.test(name));
}

function markdownSkillsIn(folder: string): string[] {
  try {
    return namesIn(folder).flatMap((name) => (markdownSkill.test(name) ? join(folder, name) : []));
  } catch {
    // Reading this path fails too, which makes it one broken skill that hides no other.
    return [join(folder, "skill.md")];
  }
}

/** A folder that is not there has no skills. One that cannot be read may, so that is an error. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    if (["ENOENT", "ENOTDIR", "ELOOP"].includes(code)) return [];
    const message = `Cannot look for skills in ${folder} (${code}). Check its permissions.`;
    throw new RunnerError("unreadable_folder", message, { fault: "request" });
  }
}
