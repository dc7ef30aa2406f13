import { join } from "node:path";

/** Where the improver keeps its state in the project `dir`. */
export function statePaths(dir: string) {
  const state = join(dir, ".reyn");
  return {
    gitignore: join(state, ".gitignore"),
    log: join(state, "events.jsonl"),
    proposals: join(state, "proposals"),
    versions: (skill: string) => join(state, "skill-versions", folderName(skill)),
    work: (skill: string) => join(state, "improver", folderName(skill)),
  };
}

/** A skill's name is anyone's text, and must stay one segment of a path. */
function folderName(skill: string): string {
  const asHex = (char: string) => Buffer.from(char).toString("hex").replace(/../g, "%$&");
  return skill.replace(/^\.|[^\p{L}\p{M}\p{N} ._-]/gu, asHex);
}
