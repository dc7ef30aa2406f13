import { readFileSync, statSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { InvalidSkill } from "../skill/invalid-skill.js";
import { assertSkillSize, parseSkill } from "../skill/parse-skill.js";
import { hashOf, type Version } from "./version.js";

/** A file as it was last read. */
export interface SkillFile {
  path: string;
  name: string;
  content: Version | InvalidSkill;
  /** Null while the file is so new that another write could leave its timestamps the same. */
  stamp: string | null;
  bytes?: Buffer;
}

// FAT's clock ticks every two seconds, and no common file system's is slower.
const tickMs = 2000;
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * Reads a file unless it is as `known`. Undefined if it is gone.
 * Synchronous because every run pays for it, and a `stat` costs less than a trip to the thread pool.
 */
export function readSkillFile(path: string, known?: SkillFile): SkillFile | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    const current = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    if (known?.stamp === current) return known;

    assertSkillSize(stats.size);
    const stamp = Date.now() - stats.ctimeMs > tickMs ? current : null;
    const bytes = readFileSync(path);
    if (known?.bytes?.equals(bytes)) return { ...known, stamp };
    return { path, stamp, bytes, ...parse(path, bytes, known) };
  } catch (error) {
    const content =
      error instanceof InvalidSkill
        ? error
        : new InvalidSkill([{ message: `cannot be read: ${error}` }]);
    return { path, stamp: null, name: known?.name ?? nameByPlace(path), content };
  }
}

function parse(
  path: string,
  bytes: Buffer,
  known?: SkillFile,
): Pick<SkillFile, "name" | "content"> {
  try {
    const source = decode(bytes);
    const skill = parseSkill(source, extname(path).toLowerCase() === ".md" ? "md" : "json");
    const name = skill.name ?? nameByPlace(path);
    return { name, content: { name, path, source, hash: hashOf(bytes), skill } };
  } catch (error) {
    if (!(error instanceof InvalidSkill)) throw error;
    return { name: error.skillName ?? known?.name ?? nameByPlace(path), content: error };
  }
}

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new InvalidSkill([{ message: "is not UTF-8; save it again in that encoding" }]);
  }
}

function nameByPlace(path: string): string {
  return /\.md$/i.test(path) ? basename(dirname(path)) : basename(path, extname(path));
}
