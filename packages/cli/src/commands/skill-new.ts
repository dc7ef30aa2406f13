import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import {
  type CaseColumns,
  defaultCasesPath,
  readCases,
  readText,
  skillFromCases,
  toJsonl,
} from "@reyn/skill-improver/eval";
import { Command, InvalidArgumentError } from "commander";
import { addColumnOptions } from "../case-options.js";
import { CliError } from "../cli-error.js";
import { listSkills } from "../list-skills.js";
import { projectPaths } from "../project-paths.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { newSkillView } from "../views/new-skill.js";
import { withProject } from "../with-project.js";

type Options = OutputOptions & CaseColumns & { prompt: string; dataset?: string };

export const command = addColumnOptions(
  new Command("new")
    .description("make a skill and its cases from a prompt and a spreadsheet export")
    .argument("<name>", "letters, digits, _ and -", skillName)
    .requiredOption("--prompt <file>", "a text file that says what to do")
    .option("--dataset <file>", "labelled rows, as CSV or JSONL"),
).action((name: string, options: Options) =>
  withProject(async (project) => {
    const { dir, kernel } = project;
    const skills = await listSkills(project);
    const namesake = skills.find((skill) => skill.name.toLowerCase() === name.toLowerCase());
    if (namesake) throw taken(namesake.path);

    const prompt = await readText(options.prompt);
    if (!prompt.trim())
      throw new CliError("usage", `${options.prompt} is empty. Say there what to do.`);
    const { source, cases, ...report } = skillFromCases({
      name,
      prompt,
      cases: await readRows(options),
    });
    await kernel.call("skill.read", { source, format: "json" });

    const folder = projectPaths(dir).projectSkills;
    const file = join(folder, `${name}.json`);
    const casesFile = defaultCasesPath(file);
    await mkdir(folder, { recursive: true });
    await create(file, source);
    if (cases.length > 0) {
      await create(casesFile, toJsonl(cases)).catch(async (error: unknown) => {
        await rm(file);
        throw error;
      });
    }

    const result = {
      name,
      path: relative("", file),
      cases_path: relative("", casesFile),
      cases: cases.length,
      ...report,
    };
    print(options, result, () => newSkillView(result));
  }),
);

async function readRows({ dataset, input, expected }: Options) {
  if (dataset === undefined) {
    if (input || expected) throw new CliError("usage", "--input and --expected need a --dataset.");
    return [];
  }
  const rows = await readCases(dataset, { input, expected });
  if (rows.some((row) => row.expected !== undefined)) return rows;
  throw new CliError(
    "invalid_cases",
    `${dataset}: no row has an answer. Name its column with --expected.`,
  );
}

async function create(file: string, text: string): Promise<void> {
  await writeFile(file, text, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST" ? taken(file) : error;
  });
}

function taken(file: string): CliError {
  return new CliError("skill_exists", `${file} is there already. Choose another name.`);
}

function skillName(text: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u.test(text)) return text;
  throw new InvalidArgumentError("Use up to 64 letters, digits, _ and -, such as route_ticket.");
}
