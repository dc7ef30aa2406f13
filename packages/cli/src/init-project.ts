import { existsSync } from "node:fs";
import { appendFile, copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { loadConfig } from "./config.js";
import { projectPaths } from "./project-paths.js";

export const starterSkill = "triage";

const starterConfig = `reyn: 1

# With no models, both tiers use the embedded model and nothing leaves this machine.
# With one tier set, the other uses it too.
models:
  # main: { model: gpt-5, base_url: "https://api.openai.com/v1", api_key_env: OPENAI_API_KEY }
  # small: { model: "qwen3:4b", base_url: "http://localhost:11434/v1" }

self_improvement:
  on_propose: ask_user # ask_user | auto | disabled
  max_versions: 10
`;

/** Adds what `dir` lacks and replaces nothing. Returns the files that it wrote to. */
export async function initProject(dir: string): Promise<string[]> {
  const paths = projectPaths(dir);
  const written: string[] = [];
  const hasSkills = existsSync(paths.projectSkills);
  await mkdir(paths.projectSkills, { recursive: true });

  if (!existsSync(paths.config)) {
    await writeFile(paths.config, starterConfig);
    written.push(paths.config);
  }
  for (const name of hasSkills ? [] : [`${starterSkill}.json`, `${starterSkill}.eval.jsonl`]) {
    const file = join(paths.projectSkills, name);
    await copyFile(fileURLToPath(new URL(`../demo/${name}`, import.meta.url)), file);
    written.push(file);
  }
  const gitLines = { ".gitignore": [".efi/", ".reyn/"], ".gitattributes": await attributes(dir) };
  for (const [name, lines] of Object.entries(gitLines)) {
    if (await addLines(join(dir, name), lines)) written.push(join(dir, name));
  }
  return written.map((file) => relative(dir, file));
}

/** A skill's version is the hash of its bytes, which converting line ends would change. */
async function attributes(dir: string): Promise<string[]> {
  return ["reyn", ...(await loadConfig(dir)).skill_dirs]
    .map((folder) => relative(dir, resolve(dir, folder, "**")).replaceAll(sep, "/"))
    .filter((pattern) => !pattern.startsWith("../"))
    .map((pattern) => `${/\s/.test(pattern) ? `"${pattern}"` : pattern} -text`);
}

async function addLines(file: string, lines: string[]): Promise<boolean> {
  const text = existsSync(file) ? await readFile(file, "utf8") : "";
  const present = new Set(text.split("\n").map((line) => line.trim()));
  const missing = lines.filter((line) => !present.has(line));
  if (missing.length === 0) return false;
  const lineEnd = text === "" || text.endsWith("\n") ? "" : "\n";
  await appendFile(file, `${lineEnd}${missing.join("\n")}\n`);
  return true;
}
