import { InvalidSkill } from "../skill/invalid-skill.js";
import { readSkillFile, type SkillFile } from "./skill-file.js";
import { skillPaths } from "./skill-paths.js";

export interface SkillFolder {
  list(): SkillFile[];
  find(name: string): SkillFile | undefined;
}

/** The skills of one folder as they are now. A file is parsed again only when it has changed. */
export function openSkillFolder(folder: string): SkillFolder {
  let byPath = new Map<string, SkillFile>();
  let onlyPathOf = new Map<string, string>();

  function list(): SkillFile[] {
    const files = skillPaths(folder).flatMap((path) => readSkillFile(path, byPath.get(path)) ?? []);
    const pathsOf = new Map<string, string[]>();
    for (const { name, path } of files) pathsOf.set(name, [...(pathsOf.get(name) ?? []), path]);
    byPath = new Map(files.map((file) => [file.path, file]));
    onlyPathOf = new Map();

    return files.map((file) => {
      const twin = pathsOf.get(file.name)?.find((path) => path !== file.path);
      if (twin === undefined) {
        onlyPathOf.set(file.name, file.path);
        return file;
      }
      const message = `${twin} is also named "${file.name}"; rename or remove one of them`;
      return { ...file, content: new InvalidSkill([{ message }]) };
    });
  }

  function find(name: string): SkillFile | undefined {
    const path = onlyPathOf.get(name);
    const file = path === undefined ? undefined : readSkillFile(path, byPath.get(path));
    if (file?.name !== name) return list().find((listed) => listed.name === name);
    byPath.set(file.path, file);
    return file;
  }

  return { list, find };
}
