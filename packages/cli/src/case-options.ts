import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Scorer } from "@reyn/skill-improver/eval";
import type { Command } from "commander";
import { CliError } from "./cli-error.js";

export interface CaseOptions {
  dataset?: string;
  input?: string[];
  expected?: string[];
  scorer?: string;
}

/** `--input a,b` and `--input a --input b` are the same. */
const columns = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean),
];

export function addColumnOptions(command: Command): Command {
  return command
    .option("--input <columns>", "the dataset's input columns, such as subject,body", columns)
    .option("--expected <columns>", "its answer columns; field=column renames one", columns);
}

/** The options that say where a skill's cases are and how they are scored. */
export function addCaseOptions(command: Command): Command {
  command.option("--dataset <file>", "the cases, as JSONL or CSV (default: the skill's own)");
  return addColumnOptions(command).option(
    "--scorer <scorer>",
    '"exact", or the path of a module whose default export scores an answer',
  );
}

export async function loadScorer(name?: string, dir = "."): Promise<Scorer | "exact" | undefined> {
  if (name === undefined || name === "exact") return name;
  const file = resolve(dir, name);
  const module = await import(pathToFileURL(file).href).catch((error: Error) => {
    const advice = 'Give "exact" or the path of a JavaScript module.';
    throw new CliError("invalid_scorer", `${file} cannot be loaded: ${error.message}\n${advice}`);
  });
  if (typeof module.default === "function") return module.default;
  const example = "export default ({ output, expected }) => output === expected";
  throw new CliError("invalid_scorer", `${file} needs a default export, such as: ${example}`);
}
