// Checks the rules of docs/architecture.md on who may know what.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { readPackage, root } from "./workspace.mjs";

const workspace = /^@(efi|reyn)\//;
const modelClient = /^(openai|ai|node-llama-cpp|@ai-sdk|@anthropic-ai)($|\/)/;
const drivers = readdirSync(join(root, "drivers")).map((name) => `drivers/${name}`);

/** @type {Record<string, RegExp[]>} What each package may not import or depend on. */
const forbidden = {
  "packages/kernel": [workspace, modelClient],
  "packages/postgres": [/^@reyn\/|^@efi\/(?!kernel)/, modelClient],
  "packages/skill-improver": [workspace, modelClient],
  "packages/local-model": [workspace],
  "packages/cli": [modelClient],
  ...Object.fromEntries(drivers.map((dir) => [dir, [workspace]])),
};

/** @type {string[]} */
const faults = [];

for (const [dir, patterns] of Object.entries(forbidden)) {
  const isForbidden = (/** @type {string} */ name) =>
    patterns.some((pattern) => pattern.test(name));
  const isDriver = drivers.includes(dir);
  const {
    name: self,
    dependencies,
    devDependencies,
    peerDependencies,
  } = readPackage(join(root, dir));
  for (const [name, range] of Object.entries({
    ...dependencies,
    ...devDependencies,
    ...peerDependencies,
  })) {
    if (isForbidden(name) || (isDriver && /^(workspace|catalog|link|file):/.test(range))) {
      faults.push(`${dir}/package.json may not depend on ${name}@${range}`);
    }
  }

  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", dir];
  for (const file of execFileSync("git", listing, { cwd: root, encoding: "utf8" }).split("\0")) {
    if (!/\.(m?[jt]s|json)$/.test(file)) continue;
    const text = readFileSync(join(root, file), "utf8");
    for (const { fileName: name } of ts.preProcessFile(text, true, true).importedFiles) {
      const target = relative(join(root, dir), resolve(root, dirname(file), name));
      if ((isForbidden(name) && name !== self) || target.startsWith(".."))
        faults.push(`${file} may not import ${name}`);
    }
    if (isDriver && /"extends":\s*\[?\s*"\.\./.test(text)) {
      faults.push(`${file} may not extend a file outside its driver`);
    }
    const word = dir === "packages/kernel" && /\b(skill|prompt|model|llm)s?\b/i.exec(text);
    if (word) faults.push(`${file} speaks of "${word[0]}", of which the kernel has no notion`);
  }
}

console.log(faults.join("\n") || "Every package keeps to its boundaries.");
process.exitCode = faults.length > 0 ? 1 : 0;
