import { exec } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findPostgres, startPostgres } from "@efi/postgres/testing";
import { expect, onTestFinished, test } from "vitest";
import { bin, copycat, scratchProject } from "./project.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (page) => readFileSync(join(root, page), "utf8");
const within = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  "README.md",
  ...within("docs").filter((file) => file.endsWith(".md")),
  ...["packages", "drivers", "examples"].flatMap(within).map((dir) => `${dir}/README.md`),
].filter((page) => existsSync(join(root, page)));

/** A block is a file when the line before it is a path in backticks and a colon. */
function blocksOf(page) {
  const block = /(?:^`(?<file>[^`\n]+)`:\n\n)?^```(?<language>\w+)\n(?<code>.*?)^```$/gms;
  return [...read(page).matchAll(block)].map(({ groups }) => groups);
}

const firstBlock = (page, wanted) =>
  blocksOf(page).find(({ language }) => language === wanted).code;

/** A project with the packages installed and their commands on the path. */
async function reader() {
  const project = await scratchProject({ answer: copycat('{"queue": "billing"}') });
  const commands = { reyn: bin, efi: join(root, "packages/kernel/bin/efi.js") };
  for (const [name, file] of Object.entries(commands)) {
    project.write(`bin/${name}`, `#!/bin/sh\nexec "${process.execPath}" "${file}" "$@"\n`);
    chmodSync(join(project.dir, "bin", name), 0o755);
  }
  symlinkSync(join(root, "packages/bench/node_modules"), join(project.dir, "node_modules"));
  const env = { ...process.env, PATH: `${join(project.dir, "bin")}:${process.env.PATH}` };
  const sh = async (line) => (await promisify(exec)(line, { cwd: project.dir, env })).stdout;
  function node(code) {
    project.write("example.mjs", code);
    return sh(`"${process.execPath}" example.mjs`);
  }

  const placeholders = {
    "<run-id>": "reyn events --kind run_skill_completed --last 1 --json",
    "<id>": "reyn proposals list --json",
  };
  async function follow(page) {
    let printed = "";
    for (const { file, language, code } of blocksOf(page)) {
      if (file) project.write(file, code);
      for (let line of language === "sh" ? code.trim().split("\n") : []) {
        for (const [name, lookup] of Object.entries(placeholders)) {
          if (line.includes(name))
            line = line.replace(name, /"(?:run_)?id":"(.*?)"/.exec(await sh(lookup))[1]);
        }
        printed += await sh(line);
      }
    }
    return printed;
  }
  return { ...project, follow, node };
}

test("the tutorial ends with an approved v2, rolled back", async () => {
  const { follow, reyn } = await reader();
  expect(await follow("docs/tutorial.md")).toMatch(/inconclusive/i);
  const { json } = await reyn("skill", "versions", "route", "--json");
  expect(json.map(({ current }) => current)).toEqual([true, false]);
});

test("the example driver answers efi and a kernel", async () => {
  const { follow, node } = await reader();
  expect(await follow("docs/drivers.md")).toContain('{"sum":3}');
  await node(firstBlock("docs/kernel.md", "js"));
  expect(await node(firstBlock("packages/kernel/README.md", "js"))).toContain("{ sum: 3 }");
});

test.each([
  ["README.md", /applied/],
  ["packages/cli/README.md", /queue/],
])("the program in %s runs in a new project", async (page, printed) => {
  const { node, reyn } = await reader();
  await reyn("init");
  expect(await node(firstBlock(page, "js"))).toMatch(printed);
});

test.skipIf(!findPostgres())("the program for PostgreSQL calls another kernel", async () => {
  const server = await startPostgres();
  onTestFinished(server.remove);
  const { node } = await reader();
  const prelude = `process.env.EFI_STORE = "${await server.createDatabase()}";\n`;
  const printed = await node(prelude + firstBlock("packages/postgres/README.md", "js"));
  expect(printed).toBe("{ sum: 3 }\n[ 'worker-1' ]\n");
});

test("the example skills have no errors", async () => {
  const { write, reyn } = await reader();
  const skills = blocksOf("docs/skills.md").filter(({ language }) => /^(json|md)$/.test(language));
  for (const [at, { language, code }] of skills.entries()) {
    write(`reyn/project/${at}${language === "md" ? "/SKILL.md" : ".json"}`, code);
  }
  expect(await reyn("skill", "check")).toMatchObject({ code: 0 });
  expect(skills.length).toBeGreaterThan(2);
});

test("every example of reyn.yaml is valid", async () => {
  const { write, reyn } = await reader();
  const examples = pages.flatMap(blocksOf).filter(({ language }) => language === "yaml");
  for (const { code } of examples) {
    write("reyn.yaml", code);
    expect(await reyn("init"), code).toMatchObject({ code: 0 });
  }
  expect(examples.length).toBeGreaterThan(4);
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(root, target))) return true;
      return (
        anchor &&
        ![...read(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => slug(heading) === anchor)
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
