import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { listSkills } from "./list-skills.js";

test("lists the two samples", () => {
  expect(listSkills(fileURLToPath(new URL("..", import.meta.url)))).toEqual([
    { ok: true, text: "request-parser-main: tier main, steps 3, examples 1, boundaries 3" },
    { ok: true, text: "request-parser-small: tier small, steps 5, examples 3, boundaries 2" },
  ]);
});

test("reads 技能/, and names a broken file without hiding the rest", () => {
  const dir = mkdtempSync(join(tmpdir(), "sample-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const skill = { efi: 1, name: "问候", tier: "small", steps: ["1"], boundaries: [] };
  mkdirSync(join(dir, "技能"));
  writeFileSync(join(dir, "技能/a.json"), "{");
  writeFileSync(join(dir, "技能/b.json"), JSON.stringify({ ...skill, efi: 2 }));
  writeFileSync(join(dir, "技能/文件.json"), `\uFEFF${JSON.stringify(skill)}`);

  expect(listSkills(dir)).toEqual([
    { ok: false, text: expect.stringMatching(/a\.json: .*JSON/) },
    { ok: false, text: expect.stringMatching(/b\.json: .*reads version 1/) },
    { ok: true, text: "问候: tier small, steps 1, examples 0, boundaries 0" },
  ]);
});
