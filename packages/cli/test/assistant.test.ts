import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratchProject } from "./project.js";

const example = fileURLToPath(new URL("../../../examples/assistant", import.meta.url));
const small = (want, args) => ({ want, args, confidence: 1, ask: null });

async function assistant(answer) {
  const config = parse(readFileSync(join(example, "reyn.yaml"), "utf8"));
  const project = await scratchProject({ answer: () => answer, config });
  const filter = (path) => !path.endsWith("notes.jsonl");
  cpSync(join(example, "drivers"), join(project.dir, "drivers"), { recursive: true, filter });
  return { ...project, hasNotes: () => existsSync(join(project.dir, "drivers/notes/notes.jsonl")) };
}

test("a sentence becomes a call, on the exposed contracts only", async () => {
  const { reyn, requests } = await assistant(small("clock.now", { city: "Tokyo" }));
  const { code, stdout } = await reyn("ask", "What time is it in Tokyo?");
  expect([code, stdout]).toEqual([0, expect.stringContaining('"zone":"Asia/Tokyo"')]);
  expect(JSON.stringify(requests)).toContain("notes.add");
  expect(JSON.stringify(requests)).not.toContain("notes.clear");
});

test("an exposed contract whose driver is broken is named, with the cause", async () => {
  const { reyn, write } = await assistant(small("clock.now", { city: "Tokyo" }));
  write("drivers/notes/driver.efi.json", "{");
  const { code, stderr } = await reyn("ask", "What time is it in Tokyo?");
  expect(code).toBe(0);
  expect(stderr).toMatch(/exposes notes.add, notes.find, which no.*\n.*notes.driver.efi.json/);
});

test("a made-up argument is asked for", async () => {
  const { reyn } = await assistant(small("clock.now", { city: "Tokyo" }));
  const { json } = await reyn("ask", "What time is it?", "--json");
  expect(json).toMatchObject({ status: "needs_input", missing: ["clock.now.city"], results: [] });
});

test("a plan that changes something needs a yes, and then runs in order", async () => {
  const plan = [
    { want: "notes.add", args: { note: "买牛奶" } },
    { want: "notes.find", args: { word: "牛奶" } },
  ];
  const { reyn, hasNotes } = await assistant({ plan });
  const ask = (...flags) => reyn("ask", "记下买牛奶，再找牛奶", "--tier", "main", ...flags);

  expect((await ask()).stdout).toContain("Nothing was called");
  expect(hasNotes()).toBe(false);
  const { json } = await ask("--yes", "--json");
  expect(json.results.map(({ result }) => result)).toEqual([
    { saved: "买牛奶" },
    { notes: ["买牛奶"] },
  ]);
});

test("a call that its contract refuses is a failure in the skill's trace", async () => {
  const { reyn } = await assistant({ plan: [{ want: "clock.now", args: { city: 7 } }] });
  const { code, json } = await reyn("ask", "The time in 7", "--tier", "main", "--json");
  expect([code, json.status]).toEqual([1, "failed"]);

  const failed = await reyn("events", "--kind", "run_skill_failed", "--json");
  expect(failed.json).toMatchObject({
    subject: "request-parser-main",
    data: { run_id: json.run_id, error: { code: "call_refused", fault: "answer" } },
  });
});
