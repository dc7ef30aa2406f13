import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createRunner } from "@efi/driver-skill-runner";
import { createKernel } from "@efi/kernel";
import { expect, onTestFinished, test } from "vitest";
import { scratchProject, scriptedEndpoint } from "./project.js";

const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const [runner, sample] = ["@efi/driver-skill-runner", "@efi/driver-skill-sample"].map(folderOf);

const files = {
  "reyn/project/greet/SKILL.md": "---\nname: greet\ntier: small\n---\nGreet.\n",
  "reyn/local/greet/SKILL.md": "Wave.\n",
  "drafts/broken.json": '{\n  "name": "broken",\n}\n',
};

test("skill list shows each skill in lookup order, and which are hidden", async () => {
  const { reyn } = await scratchProject({ answer: () => "", files });
  const { stdout } = await reyn("skill", "list");
  expect(stdout).toMatch(
    /greet +small +3 suggestions +reyn.project.*\ngreet +main +hidden +reyn.local/,
  );
  expect(stdout).toMatch(/request-parser-small +small +ok/);
});

test("skill check passes advice and fails an error, each with its file and line", async () => {
  const { reyn } = await scratchProject({ answer: () => "", files });
  const own = await reyn("skill", "check");
  expect(own.code).toBe(0);
  expect(own.stdout).toMatch(/SKILL.md:\d: advice: .*numbered steps[\s\S]*Checked 2 skills/);

  const draft = await reyn("skill", "check", "drafts/broken.json");
  expect(draft.code).toBe(1);
  expect(draft.stdout).toMatch(/broken.json:3: error: not valid JSON: remove the comma/);
  expect((await reyn("skill", "check", "nope", "--json")).json.error.code).toBe("skill_not_found");
});

test("skill check takes a skill's folder as one skill, whatever lies beside it", async () => {
  const pdf = { "vendor/pdf/SKILL.md": "Go.", "vendor/pdf/data.json": "{}", "vendor/x.json": "{" };
  const { reyn } = await scratchProject({ answer: () => "", files: pdf });
  const { json } = await reyn("skill", "check", "vendor/pdf", "--json");
  expect(json).toMatchObject({ errors: 0, skills: [{ name: "pdf" }] });
});

test("an edit takes effect on the next run of a runner in its own process", async () => {
  const { dir, write } = await scratchProject({ files: { "skills/echo/skill.md": "One." } });
  const { baseUrl } = await scriptedEndpoint(({ messages }) => messages[0].content);
  const settings = {
    models: { main: { model: "m", base_url: baseUrl } },
    skill_dirs: [join(dir, "skills")],
  };
  const kernel = await createKernel({
    drivers: [runner],
    config: { "skill-runner": { settings } },
    store: ":memory:",
  });
  onTestFinished(() => kernel.close());
  const run = () => kernel.call("skill.run", { skill: "echo", input: "x" });

  const first = await run();
  write("skills/echo/skill.md", "Two.");
  const second = await run();
  expect([first.output, second.output]).toEqual(["One.", "Two."]);
  const started = await kernel.events.read({ kind: "run_skill_started", subject: "echo" });
  expect(new Set(started.map(({ data }) => data.skill_version_hash)).size).toBe(2);
});

test("both drivers hold the same samples", () => {
  const samples = (driver) =>
    readdirSync(join(driver, "skills")).map((name) => [
      name,
      readFileSync(join(driver, "skills", name), "utf8"),
    ]);
  expect(samples(sample)).toHaveLength(2);
  expect(samples(sample)).toEqual(samples(runner));
});

test("efi starts skill-sample, and its log is the list", async () => {
  const { dir } = await scratchProject();
  const bin = join(folderOf("@efi/kernel"), "bin/efi.js");
  const efi = (...args) =>
    execFileSync(process.execPath, [bin, "--drivers", sample, ...args], {
      cwd: dir,
      encoding: "utf8",
    });
  efi("start", "skill-sample");
  expect(efi("logs", "skill-sample")).toContain(
    "request-parser-main: tier main, steps 3, examples 1",
  );
});

test("every skill that the docs show is free of problems", async () => {
  const page = readFileSync(new URL("../../../docs/skills.md", import.meta.url), "utf8");
  const shown = [...page.matchAll(/^```(json|md)\n(.*?)^```/gms)];
  expect(shown).toHaveLength(3);
  for (const [, format, source] of shown) {
    expect((await createRunner().read({ source, format })).problems).toEqual([]);
  }
});
