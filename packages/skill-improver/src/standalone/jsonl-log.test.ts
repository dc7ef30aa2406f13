import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillFolder } from "../../test/skill-folder.js";

const event = (kind, data, subject = "greet") => ({ driver: "test", kind, data, subject });

test("reads by kind, subject, field and range", async () => {
  const { log } = skillFolder();
  await log.append(event("a", { n: 1, text: "one\u2028line" }));
  await log.append(event("b", { n: 2 }));
  await log.append(event("a", null, "other"));
  const seqs = async (filter) => (await log.read(filter)).map(({ seq }) => seq);
  expect(await seqs({ kind: "a" })).toEqual([1, 3]);
  expect(await seqs({ kind: ["a", "b"], subject: "greet" })).toEqual([1, 2]);
  expect(await seqs({ where: { text: "one\u2028line" } })).toEqual([1]);
  expect(await seqs({ after: 1, before: 3 })).toEqual([2]);
  expect(await seqs({ order: "desc", limit: 2 })).toEqual([3, 2]);
});

test("goes on after a line that was cut short, but not after a later format", async () => {
  const { dir, log, logged } = skillFolder();
  const path = join(dir, ".reyn/events.jsonl");
  await log.append(event("a", 1));
  appendFileSync(path, '{"format":1,"kind":"a","da');
  await log.append(event("a", 2));
  expect(await logged("a")).toEqual([1, 2]);
  appendFileSync(path, '{"format":2}\n');
  await expect(log.read({})).rejects.toThrow("events.jsonl:4 has format 2");
});

test("keeps a folder that it makes out of git", async () => {
  const { dir, log } = skillFolder();
  await log.append(event("a", 1));
  expect(readFileSync(join(dir, ".reyn/.gitignore"), "utf8")).toBe("*\n");
});
