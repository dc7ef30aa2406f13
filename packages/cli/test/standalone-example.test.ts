import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchProject, scriptedEndpoint } from "./project.js";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

test("the standalone example improves a SKILL.md and keeps its front matter", async () => {
  const { dir, read } = await scratchProject();
  cpSync(near("../../../examples/standalone"), dir, { recursive: true });
  await symlink(near("../node_modules"), join(dir, "node_modules"));
  const before = read("commit-type/SKILL.md");
  const cases = read("commit-type/eval.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { baseUrl } = await scriptedEndpoint(({ messages: [system, user] }) => {
    const { expected } = cases.find(({ input }) => input === user.content);
    return system.content.includes("Examples:") ? expected : `The type is ${expected}.`;
  });

  const options = { cwd: dir, env: { BASE_URL: baseUrl } };
  const { stdout } = await promisify(execFile)(process.execPath, ["improve.mjs"], options);

  expect(stdout).toMatch(/^applied: /);
  expect(read("commit-type/SKILL.md").split("\nExamples:\n")).toEqual([before, expect.any(String)]);
  expect(read(".reyn/skill-versions/commit-type/v1.md")).toBe(before);
  expect(read(".reyn/events.jsonl")).toContain('"kind":"skill_improved"');
}, 60_000);
