import { existsSync } from "node:fs";
import { ImproverError } from "../improver-error.js";
import { isObject, parseJson } from "../json.js";
import { isEditable } from "../permissions/is-editable.js";
import { realPath } from "../permissions/real-path.js";
import type { Case } from "../target.js";
import { invalidCases } from "./invalid-cases.js";
import { defaultCasesPath, readCases, readText } from "./read-cases.js";

/** The file that a skill's drafts are added to, checked before any of them is paid for. */
export async function draftsFile(options: {
  file: string;
  dir: string;
  writable: string[];
  dataset?: string;
}): Promise<{ path: string; existing: Case[]; endsLine: boolean }> {
  const { file, dir, writable, dataset } = options;
  if (!dataset && !(await isEditable(await realPath(file), dir, writable))) {
    const advice = "Copy it into reyn/project/, or name a file for the cases with --dataset.";
    throw new ImproverError("permission_denied", `${file} is not this project's own. ${advice}`);
  }

  const path = dataset ?? defaultCasesPath(file);
  const text = existsSync(path) ? await readText(path) : "";
  const rows = text.split("\n").map(parseJson).filter(isObject);
  const fits = text.trim() === "" || (rows.length > 0 && rows.every((row) => "input" in row));
  if (!fits || !/\.(jsonl|ndjson)$/i.test(path) || text.trimStart().startsWith("[")) {
    const advice = "Name a new .jsonl file with --dataset.";
    throw invalidCases(path, `drafts go in a JSONL file whose lines have an "input". ${advice}`);
  }
  return { path, existing: text ? await readCases(path) : [], endsLine: !/[^\n]$/.test(text) };
}
