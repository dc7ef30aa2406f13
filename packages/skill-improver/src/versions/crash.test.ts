import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { beforeAll, describe, expect, test } from "vitest";
import { skillFolder } from "../../test/skill-folder.js";
import { sha256 } from "../sha256.js";
import { versions } from "./index.js";

const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const moves = ["skill_version_recorded", "skill_improved", "skill_rolled_back"];
let outDir = "";

beforeAll(async () => {
  // Under node_modules, where the bundle finds better-sqlite3.
  outDir = mkdtempSync(inPackage("node_modules/.crash-test-"));
  const entry = [inPackage("test/change-skill.ts")];
  const bundle = { entry, outDir, format: "esm", outExtension: () => ({ js: ".mjs" }) };
  await build({
    ...bundle,
    target: "node20",
    external: ["better-sqlite3"],
    config: false,
    silent: true,
  });
  return () => rmSync(outDir, { recursive: true });
}, 60_000);

function change(skill, args, env = {}) {
  const preload = env.FAULT ? ["--import", inPackage("test/faulty-disk.js")] : [];
  const command = [...preload, join(outDir, "change-skill.mjs"), JSON.stringify(skill), ...args];
  return new Promise((resolve) => {
    execFile(process.execPath, command, { env }, (error, _, stderr) => resolve({ error, stderr }));
  });
}

/** The pointer, the snapshots and the log all tell the live file's story, with nothing left over. */
async function expectConsistent({ skill, file, live, pointer, stored, logged }) {
  const listed = await versions(skill);
  expect(listed.filter(({ current }) => current)).toMatchObject([
    { version: pointer(), hash: sha256(live()) },
  ]);
  expect(listed.filter(({ damaged }) => damaged)).toEqual([]);
  const log = await logged(moves);
  expect([...log.map((move) => move.from_version), pointer()]).toEqual([
    null,
    ...log.map((move) => move.to_version),
  ]);

  const snapshots = listed.map(({ version }) => `v${version}.md`);
  expect(readdirSync(stored("")).sort()).toEqual(
    [".lock", "current", "index.json", ...snapshots].sort(),
  );
  expect(readdirSync(dirname(file))).toEqual(["SKILL.md"]);
  const pruned = (await logged("skill_version_pruned")).map(({ text }) => text);
  return [...pruned, ...snapshots.map((name) => readFileSync(stored(name), "utf8"))];
}

describe.each(["kill", "full disk"])("%s at every write", (FAULT) => {
  test.each([
    { args: ["apply", "new"], old: "two", next: "new", kind: "skill_improved" },
    { args: ["rollback"], old: "by hand", next: "two", kind: "skill_rolled_back" },
  ])("of $args.0 leaves the old skill or the new one", { timeout: 300_000 }, async (plan) => {
    const { args, old, next, kind } = plan;
    const outcomes = new Set();
    for (let at = 1; ; at++) {
      const folder = skillFolder("one", { maxVersions: 2 });
      await folder.apply("two");
      folder.edit(old);
      const loggedBefore = (await folder.logged(kind)).length;

      const { error, stderr } = await change(folder.skill, args, { FAULT, FAULT_AT: at });
      if (!error) break;
      if (FAULT === "kill") expect(error.signal, stderr).toBe("SIGKILL");
      else expect(stderr).toContain(folder.live() === old ? "is unchanged" : "is now v");

      const live = folder.live();
      outcomes.add(live);
      const texts = await expectConsistent(folder);
      expect(folder.live()).toBe(live);
      expect(texts.toSorted()).toEqual([...new Set(["one", "two", old, live])].sort());
      expect(await folder.logged(kind)).toHaveLength(loggedBefore + Number(live === next));
    }
    expect([...outcomes]).toEqual([old, next]);
  });
});

test("a hand edit after a crash is kept, and so is the change if it was committed", async () => {
  for (let at = 1, committed = false; !committed; at++) {
    const folder = skillFolder("one");
    await versions(folder.skill);
    await change(folder.skill, ["apply", "new"], { FAULT: "kill", FAULT_AT: at });
    committed = folder.live() === "new";
    folder.edit("by hand");
    expect(await expectConsistent(folder)).toEqual([
      "one",
      ...(committed ? ["new"] : []),
      "by hand",
    ]);
  }
}, 120_000);

test("eight processes that improve and roll back at once lose no version", async () => {
  const folder = skillFolder("one", { maxVersions: 10 });
  const tags = [..."abcdefgh"];
  const ends = await Promise.all(tags.map((tag) => change(folder.skill, ["churn", tag])));
  expect(ends.map(({ stderr }) => stderr).join("")).toBe("");
  const applied = tags.flatMap((tag) => [1, 2, 3].map((round) => `${tag}.${round}`));
  expect((await expectConsistent(folder)).sort()).toEqual([...applied, "one"]);
}, 120_000);
