import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillFolder } from "../../test/skill-folder.js";
import { openWorkspace } from "../workspace.js";
import { createWriter } from "./write-file.js";

const denied = { name: "PermissionError", code: "permission_denied" };

function zone() {
  const folder = skillFolder();
  const at = (path) => `${folder.dir}/${path}`;
  mkdirSync(at("zone"));
  const writer = createWriter({ allow: [at("zone"), at("count.json")], events: folder.log });
  return { ...folder, at, writer };
}

test("writes and appends inside the allow list, making folders", async () => {
  const { at, writer } = zone();
  await writer.writeFile(at("zone/a/b.txt"), "one");
  await writer.appendFile(at("zone/a/b.txt"), " two");
  await writer.writeFile(at("count.json"), "1");
  expect(readFileSync(at("zone/a/b.txt"), "utf8")).toBe("one two");
  expect(readdirSync(at("zone/a"))).toEqual(["b.txt"]);
});

test.each([
  ["a path with ..", "zone/../greet/SKILL.md"],
  ["a folder whose name only starts the same", "zone-2/file"],
  ["a linked folder", "zone/folder/SKILL.md"],
  ["a new file in a linked folder", "zone/folder/new/file"],
  ["a linked file", "zone/file"],
  ["an allowed file that is a link", "count.json"],
])("refuses and logs %s", async (_, path) => {
  const { at, writer, file, live, logged } = zone();
  symlinkSync(at("greet"), at("zone/folder"));
  symlinkSync(file, at("zone/file"));
  symlinkSync(file, at("count.json"));
  for (const method of ["writeFile", "appendFile", "stage", "remove"]) {
    await expect(writer[method](at(path), "changed")).rejects.toMatchObject(denied);
  }
  expect(live()).toBe("one\n");
  expect(await logged("permission_denied")).toMatchObject(Array(4).fill({ path: at(path) }));
});

test("does not write through a link to a file that is not there yet", async () => {
  const { at, writer } = zone();
  symlinkSync(at("outside"), at("zone/link"));
  await expect(writer.appendFile(at("zone/link"), "text")).rejects.toThrow();
  await writer.writeFile(at("zone/link"), "text");
  expect(existsSync(at("outside"))).toBe(false);
});

test.each([
  ".reyn/events.jsonl",
  "greet/eval.jsonl",
  "reyn.yaml",
  ".reyn/skill-versions/other/v1.md",
])("a skill's writer cannot reach %s", async (path) => {
  const { dir, skill } = skillFolder();
  const { writer } = await openWorkspace(skill);
  await expect(writer.writeFile(join(dir, path), "")).rejects.toMatchObject(denied);
});

test("a skill that links out of the writable folders, or into a package, cannot change", async () => {
  const { dir, file, write } = skillFolder();
  const installed = join(dir, "reyn/node_modules/pack/SKILL.md");
  write(installed, "");
  symlinkSync(file, join(dir, "reyn/linked.md"));
  for (const path of [installed, join(dir, "reyn/linked.md")]) {
    const { writer } = await openWorkspace({ dir, file: path, writable: ["reyn"] });
    await expect(writer.writeFile(path, "")).rejects.toMatchObject(denied);
  }
});

test("a new skill and the gate's count get the usual modes, and state stays private", async () => {
  const { dir } = skillFolder();
  const at = (path) => join(dir, path);
  const mode = (path) => statSync(at(path)).mode & 0o777;
  mkdirSync(at("usual"));
  writeFileSync(at("usual/file"), "");
  const file = at("twin/SKILL.md");
  const { writer } = await openWorkspace({ dir, file }, [at("eval.gate.json")]);

  await writer.stage(file, "text");
  await writer.commit(file);
  await writer.writeFile(at("eval.gate.json"), "{}");
  await writer.writeFile(at(".reyn/proposals/one.json"), "{}");

  expect(["twin", "twin/SKILL.md", "eval.gate.json"].map(mode)).toEqual(
    ["usual", "usual/file", "usual/file"].map(mode),
  );
  expect([".reyn/proposals", ".reyn/proposals/one.json"].map(mode)).toEqual([0o700, 0o600]);
});
