import { existsSync } from "node:fs";
import type { Case, SkillContent } from "../target.js";
import type { CaseColumns } from "./layout.js";
import { parseCases } from "./parse-cases.js";
import { defaultCasesPath, readCases } from "./read-cases.js";

export interface CaseSource {
  file: string;
  /** Cases, or the path of a JSONL or CSV file of them. By default the file beside the skill. */
  cases?: string | readonly unknown[];
  /** Which columns of that file hold the input and the expected answer. */
  columns?: Pick<CaseColumns, "input" | "expected">;
}

/** A skill need not have a default cases file. A file that is named must exist. */
export async function loadCases(
  { input, output }: SkillContent,
  { file, cases, columns }: CaseSource,
): Promise<Case[]> {
  if (typeof cases === "object") return parseCases(cases);
  if (cases === undefined && !existsSync(defaultCasesPath(file))) return [];
  return readCases(cases ?? defaultCasesPath(file), { ...columns, schemas: { input, output } });
}
