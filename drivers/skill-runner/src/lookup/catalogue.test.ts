import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { failure, json, scratchFolder } from "../../test/skills.js";
import { createRunner } from "../index.js";

function project(files) {
  const { dir, write } = scratchFolder(files);
  const runner = createRunner({ skill_dirs: [join(dir, "first"), join(dir, "second")] });
  const where = async (skill) =>
    relative(dir, (await runner.read({ skill })).path).replaceAll("\\", "/");
  const listed = async () =>
    (await runner.list()).skills.filter(({ path }) => path.startsWith(dir));
  return { dir, write, runner, where, listed };
}

afterEach(() => vi.useRealTimers());

test("a skill is known by its name, and a Markdown one without a name by its folder", async () => {
  const { dir, listed } = project({
    "first/请求解析.json": json({ name: "分类" }).source,
    "first/a/SKILL.md": "---\nname: named\n---\nGo.",
    "first/plain/skill.md": "Go.",
    "elsewhere/SKILL.md": "Go.",
    "first/README.md": "Not a skill.",
    "first/x.gate.json": "{}",
    "first/x.eval.jsonl": "",
    "first/.staged.json": "{",
  });
  symlinkSync(join(dir, "elsewhere"), join(dir, "first/linked"), "junction");
  expect((await listed()).map(({ name }) => name)).toEqual(["named", "linked", "plain", "分类"]);
});

test("the first folder wins, and the runner's own skills come last", async () => {
  const { source } = json({ name: "request-parser-small" });
  const { runner, where } = project({ "first/a.json": source, "second/b.json": source });
  expect(await where("request-parser-small")).toBe("first/a.json");
  const copies = (await runner.list()).skills.filter(({ name }) => name === "request-parser-small");
  expect(copies.map(({ hidden_by }) => hidden_by)).toEqual([
    undefined,
    copies[0].path,
    copies[0].path,
  ]);
});

test.each([0, 60_000])(
  "every change counts from the next read, on files %i ms old",
  async (age) => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + age });
    const { dir, write, runner, where } = project({ "second/a.json": json().source });
    expect(await where("triage")).toBe("second/a.json");

    write("second/a.json", json({ description: "Changed." }).source);
    expect((await runner.read({ skill: "triage" })).description).toBe("Changed.");
    write("first/b.json", json({ name: "other" }).source);
    expect(await where("triage")).toBe("second/a.json");
    write("first/b.json", json().source);
    expect(await where("triage")).toBe("first/b.json");
    rmSync(join(dir, "first"), { recursive: true });
    expect(await where("triage")).toBe("second/a.json");
  },
);

test("a broken file hides no other skill, and lets none run in its place", async () => {
  const { where, listed } = project({
    "first/broken.json": json().source.replace('"tier": "small",', '"tier": "small"'),
    "first/fine.json": json({ name: "fine" }).source,
    "first/utf16.json": Buffer.from(`\uFEFF${json().source}`, "utf16le"),
    "second/triage.json": json().source,
  });
  expect(await where("fine")).toBe("first/fine.json");
  await expect(where("triage")).rejects.toThrow(/broken\.json:5: not valid JSON: comma expected/);
  await expect(where("utf16")).rejects.toThrow(/utf16\.json: is not UTF-8/);
  expect((await listed()).map(({ tier }) => tier)).toEqual([null, "small", null, "small"]);
});

test.skipIf(!process.seteuid)("neither does a folder that may not be read", async () => {
  const { dir, where } = project({ "first/a.json": json().source, "first/shut/skill.md": "Go." });
  chmodSync(dir, 0o755);
  chmodSync(join(dir, "first/shut"), 0);
  // Permissions do not bind root.
  const user = process.geteuid();
  if (user === 0) process.seteuid(65534);
  try {
    expect(await where("triage")).toBe("first/a.json");
    await expect(where("shut")).rejects.toThrow(/shut.skill\.md: cannot be read.*EACCES/);
  } finally {
    process.seteuid(user);
    chmodSync(join(dir, "first/shut"), 0o700);
  }
});

test("two files of one name in one folder are an error that names both", async () => {
  const { where } = project({ "first/a.json": json().source, "first/b.json": json().source });
  await expect(where("triage")).rejects.toThrow(/a\.json: .*b\.json is also named "triage"/);
});

test("an unknown name is answered with those there are", async () => {
  const { where } = project({ "first/a.json": json().source });
  expect(await failure(where("../first/a"))).toMatchObject({
    code: "skill_not_found",
    message: expect.stringContaining("triage"),
  });
});

test("the source is the file's bytes, byte order mark and all", async () => {
  const { runner } = project({ "first/a.json": `\uFEFF${json().source.replaceAll("\n", "\r\n")}` });
  const { source, path, parts } = await runner.read({ skill: "triage" });
  const sha = (content) => createHash("sha256").update(content).digest("hex");
  expect(sha(source)).toBe(sha(readFileSync(path)));
  expect(parts).toEqual((await runner.read(json())).parts);
});

test("changing what was read changes nothing", async () => {
  const runner = createRunner();
  (await runner.read(json())).parts.examples.pop();
  expect((await runner.read(json())).parts.examples).toHaveLength(2);
});
