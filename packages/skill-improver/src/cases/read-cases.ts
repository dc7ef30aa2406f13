import { readFile, stat } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { ImproverError } from "../improver-error.js";
import type { Case } from "../target.js";
import { csvTable } from "./csv-table.js";
import { invalidCases } from "./invalid-cases.js";
import { jsonlTable } from "./jsonl-table.js";
import { type CaseColumns, knownNames, layoutOf } from "./layout.js";
import { parseCases } from "./parse-cases.js";
import { CellError } from "./read-cell.js";
import { rowReader } from "./read-row.js";

const MAX_MEGABYTES = 100;

/** `eval.jsonl` beside a `skill.md`, and `<file>.eval.jsonl` beside any other skill file. */
export function defaultCasesPath(skillFile: string): string {
  const ownsFolder = basename(skillFile).toLowerCase() === "skill.md";
  const name = ownsFolder ? "eval.jsonl" : `${basename(skillFile, extname(skillFile))}.eval.jsonl`;
  return join(dirname(skillFile), name);
}

/** Reads a JSONL, JSON or CSV file. Throws `cases_not_found` or `invalid_cases`. */
export async function readCases(path: string, options: CaseColumns = {}): Promise<Case[]> {
  const text = unfenced((await readText(path)).replace(/\r\n?/g, "\n"));
  const isJson = /\.(json|jsonl|ndjson)$/i.test(path) || text.trimStart().startsWith("{");
  const table = isJson ? jsonlTable(text, path) : csvTable(text, path, knownNames(options));
  if (table.rows.length === 0) return [];

  const readRow = rowReader(layoutOf(table.columns, options, path), table.untyped);
  const rows = table.rows.map(({ place, cells }) => {
    try {
      return readRow(cells);
    } catch (error) {
      throw error instanceof CellError ? invalidCases(place, error.message) : error;
    }
  });
  return parseCases(rows, (index) => table.rows[index]?.place ?? path);
}

/** Cases pasted from a chat come in a code fence. Its lines are blanked, to keep the numbering. */
function unfenced(text: string): string {
  if (!text.trimStart().startsWith("```")) return text;
  return text.replace(/```.*/, "").trimEnd().replace(/```$/, "");
}

/** A UTF-8 file's text, without its byte-order mark. */
export async function readText(path: string): Promise<string> {
  const file = await stat(path).catch(() => undefined);
  if (!file || file.isDirectory()) {
    throw new ImproverError("cases_not_found", `There is no file at ${path}. Check the path.`);
  }
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw invalidCases(path, `the file is over ${MAX_MEGABYTES} MB. Use a sample of it.`);
  }
  const bytes = await readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalidCases(path, 'this is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in Excel).');
  }
}
