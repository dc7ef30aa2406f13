import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { skillFolder } from "../../test/skill-folder.js";
import { sha256 } from "../sha256.js";
import { diffVersions } from "./diff-versions.js";
import { peekVersions, rollback, versions } from "./index.js";

vi.setConfig({ testTimeout: 60_000 });

const numbers = async (skill) => (await versions(skill)).map(({ version }) => version);

async function threeVersions(options) {
  const folder = skillFolder("one\n", options);
  await folder.apply("two\n");
  await folder.apply("three\n");
  return folder;
}

test("lists each version with its hash and note", async () => {
  const { skill, apply, stored, pointer } = skillFolder();
  await apply("two\n");
  const saved_at = expect.stringMatching(/^\d{4}-/);
  expect(await versions(skill)).toEqual([
    { version: 1, hash: sha256("one\n"), saved_at, note: "(initial save)", current: false },
    { version: 2, hash: sha256("two\n"), saved_at, note: "better", current: true },
  ]);
  expect(readFileSync(stored("v2.md"), "utf8")).toBe("two\n");
  expect(pointer()).toBe(2);
});

test("state is private and ignored by git, and the skill keeps its mode", async () => {
  const { dir, file, apply, stored } = skillFolder();
  chmodSync(file, 0o664);
  await apply("two\n");
  const mode = (path) => statSync(path).mode & 0o777;
  expect([file, stored("v1.md"), join(dir, ".reyn/events.jsonl")].map(mode)).toEqual([
    0o664, 0o600, 0o600,
  ]);
  expect(readFileSync(join(dir, ".reyn/.gitignore"), "utf8")).toBe("*\n");
});

test("diffs the current version against the one it replaced, or any two", async () => {
  const { skill } = await threeVersions();
  expect((await diffVersions(skill)).diff).toBe("--- v2\n+++ v3\n@@ -1,1 +1,1 @@\n-two\n+three\n");
  expect((await diffVersions({ ...skill, from: 3, to: 1 })).diff).toContain("-three\n+one");
});

describe("rollback", () => {
  test("steps back one version at a time, logs four fields, and rolls forward", async () => {
    const { skill, live, logged } = await threeVersions();
    await rollback(skill);
    expect(await logged("skill_rolled_back")).toEqual([
      { skill: "greet", from_version: 3, to_version: 2, reason: "user rollback" },
    ]);
    await rollback(skill);
    expect(live()).toBe("one\n");
    await expect(rollback(skill)).rejects.toThrow("no earlier version. Saved: v1, v2, v3");
    await rollback({ ...skill, to: 3 });
    expect(live()).toBe("three\n");
  });

  test("does not return to a version that was rolled back", async () => {
    const { skill, apply } = await threeVersions();
    await rollback(skill);
    expect(await apply("four\n")).toBe(4);
    expect(await rollback(skill)).toMatchObject({ from_version: 4, to_version: 2 });
  });

  test("restores bytes that are not clean UTF-8", async () => {
    const bytes = Buffer.from([0xef, 0xbb, 0xbf, 0x61, 0x0d, 0x0a, 0xff]);
    const { skill, file, apply } = skillFolder(bytes);
    await apply("two\n");
    await rollback(skill);
    expect(readFileSync(file)).toEqual(bytes);
  });

  test("restores a deleted skill", async () => {
    const { skill, file, live } = await threeVersions();
    rmSync(join(file, ".."), { recursive: true });
    await rollback(skill);
    expect(live()).toBe("three\n");
  });

  test.each([
    [9, "version_not_found"],
    [3, "already_current"],
  ])("refuses v%i as %s", async (to, code) => {
    const { skill, live } = await threeVersions();
    await expect(rollback({ ...skill, to })).rejects.toMatchObject({ code });
    expect(live()).toBe("three\n");
  });

  test("does not write a Markdown version into a JSON skill of the same name", async () => {
    const { dir, write } = await threeVersions();
    const file = join(dir, "greet.json");
    write(file, "{}");
    await expect(rollback({ dir, file, name: "greet" })).rejects.toMatchObject({
      code: "other_format",
    });
  });

  test("does not mix up two files that have the same name", async () => {
    const { dir, write } = await threeVersions();
    const file = join(dir, "other/greet/SKILL.md");
    write(file, "unrelated\n");
    await expect(rollback({ dir, file })).rejects.toMatchObject({ code: "name_taken" });
  });
});

describe("hand edits", () => {
  test("are saved before a rollback replaces them, even when that fills the store", async () => {
    const { skill, edit, live } = await threeVersions({ maxVersions: 3 });
    edit("by hand\n");
    await rollback({ ...skill, to: 1 });
    expect(await numbers(skill)).toEqual([1, 3, 4]);
    await rollback({ ...skill, to: 4 });
    expect(live()).toBe("by hand\n");
  });

  test("stop an improvement that was measured before them", async () => {
    const { apply, edit, live } = skillFolder();
    edit("by hand\n");
    await expect(apply("two\n", sha256("one\n"))).rejects.toMatchObject({ code: "skill_changed" });
    expect(live()).toBe("by hand\n");
  });

  test("that bring back a saved version only move the pointer", async () => {
    const { skill, edit, pointer } = await threeVersions();
    edit("one\n");
    expect(await numbers(skill)).toEqual([1, 2, 3]);
    expect(pointer()).toBe(1);
  });

  test("are noticed without a lock", async () => {
    const { dir, skill, edit } = await threeVersions();
    expect((await peekVersions({ dir, name: "greet" })).versions).toEqual(await versions(skill));
    edit("by hand\n");
    expect((await peekVersions({ dir, name: "greet" })).versions).toBeUndefined();
  });
});

test("pruning drops the oldest, logs its text, and never reuses its number", async () => {
  const { skill, apply, stored, logged } = await threeVersions({ maxVersions: 2 });
  expect(existsSync(stored("v1.md"))).toBe(false);
  expect(await logged("skill_version_pruned")).toMatchObject([{ version: 1, text: "one\n" }]);
  await rollback(skill);
  await apply("four\n");
  expect(await numbers(skill)).toEqual([2, 4]);
});

describe("damage", () => {
  test.each(["", "garbage", "0", "1", "99"])("a pointer of %j overwrites nothing", async (text) => {
    const { apply, write, stored, pointer } = await threeVersions();
    write(stored("current"), text);
    await apply("four\n");
    const texts = [1, 2, 3, 4].map((n) => readFileSync(stored(`v${n}.md`), "utf8"));
    expect(texts).toEqual(["one\n", "two\n", "three\n", "four\n"]);
    expect(pointer()).toBe(4);
  });

  test("a damaged snapshot is marked, and never restored", async () => {
    const { skill, write, stored, live } = await threeVersions();
    write(stored("v2.md"), "tw");
    await expect(rollback(skill)).rejects.toMatchObject({ code: "damaged_snapshot" });
    expect(live()).toBe("three\n");
    expect((await versions(skill))[1].damaged).toBe(true);
  });

  test("the live version is saved again when its snapshot is damaged", async () => {
    const { skill, write, stored } = await threeVersions();
    write(stored("v3.md"), "thr");
    expect(await rollback(skill)).toMatchObject({ from_version: 4, to_version: 2 });
    expect(readFileSync(stored("v4.md"), "utf8")).toBe("three\n");
    expect(readFileSync(stored("v3.md"), "utf8")).toBe("thr");
  });

  test("a damaged index is refused, and rebuilt once it is deleted", async () => {
    const { skill, write, stored, live } = await threeVersions();
    const index = stored("index.json");
    write(index, readFileSync(index, "utf8").replace('"last": 3', '"last": 1'));
    await expect(rollback(skill)).rejects.toThrow("index.json is damaged. Delete it");
    rmSync(index);
    await rollback(skill);
    expect(live()).toBe("two\n");
  });

  test("an index from a later release is refused", async () => {
    const { skill, write, stored } = await threeVersions();
    write(stored("index.json"), '{"format": 2}');
    await expect(versions(skill)).rejects.toMatchObject({ code: "newer_format" });
  });
});

test("a skill's name cannot lead out of the store", async () => {
  const { dir, skill } = skillFolder();
  await versions({ ...skill, name: "../../技能" });
  expect(readdirSync(join(dir, ".reyn/skill-versions"))).toEqual(["%2e.%2f..%2f技能"]);
});
