import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { collectTraces, feedback } from "@reyn/skill-improver/traces";
import { expect, onTestFinished, test, vi } from "vitest";
import { openProject } from "../src/index.js";
import { scratchProject } from "./project.js";
import { triageSkill } from "./triage-skill.js";

const triageProject = (config, files) =>
  scratchProject({
    answer: () => ({ queue: "sales" }),
    config,
    files: { ...triageSkill, ...files },
  });

async function open(dir) {
  const project = await openProject(dir);
  onTestFinished(() => project.close());
  const { kernel } = project;
  const collect = () =>
    collectTraces({ events: kernel.events, skill: "triage", holdout: [], onlyWithFeedback: false });
  return { ...project, collect };
}

test("feedback on a run becomes a case, and recall finds both", async () => {
  const { reyn, dir } = await triageProject();
  const project = await open(dir);
  const { run_id } = await project.run("triage", "我想申请退款 \u001b[2J");
  await project.run("triage", "a quote, please");

  const saved = await reyn("feedback", run_id, "--expected", "Billing", "--json");
  expect(saved.json).toMatchObject({
    skill: "triage",
    pass: false,
    expected: { queue: "billing" },
  });
  expect((await project.collect()).cases).toEqual([saved.json.case]);

  const found = await reyn("recall", "退款", "--json");
  expect(found.json.map(({ kind }) => kind).sort()).toEqual([
    "run_feedback",
    "run_skill_completed",
  ]);
  const shown = await reyn("recall", "退款", "--kind", "run_feedback");
  expect(shown.stdout).toContain(`run_id: ${run_id}`);
  expect(shown.stdout).not.toContain("\u001b");
});

test("wrong usage exits with 2, and an unknown run with 1", async () => {
  const { reyn } = await triageProject();
  const results = await Promise.all([
    reyn("feedback", "id", "--json"),
    reyn("feedback", "id", "--pass", "--fail", "--json"),
    reyn("feedback", "id", "--expected", '{"queue": billing}', "--json"),
    reyn("feedback", "id", "--pass", "--json"),
  ]);
  expect(results.map(({ code }) => code)).toEqual([2, 2, 2, 1]);
  expect(results[3].json.error.code).toBe("run_not_found");
});

test("an expected output that the skill could never give is refused", async () => {
  const { kernel, run } = await open((await triageProject()).dir);
  const { run_id: runId } = await run("triage", "charged twice");
  const give = (expected) => feedback({ kernel, runId, expected });
  await expect(give("biling")).rejects.toThrow(/not one of the skill's labels.*billing/);
  await expect(give({ team: "billing" })).rejects.toThrow(/no field "team".*queue, urgent/);
  await expect(give({ urgent: "maybe" })).rejects.toThrow(/neither true nor false/);
  await expect(give({})).rejects.toThrow(/Give a JSON object/);
  expect((await give({ urgent: "yes" })).expected).toEqual({ urgent: true });
});

test("what the redact hook removes reaches no file, though the model saw it", async () => {
  const hook = `export default ({ data }) => JSON.parse(JSON.stringify(data).replaceAll("hunter2", "***"));`;
  const { dir, requests } = await triageProject(
    { traces: { redact: "redact.mjs" } },
    { "redact.mjs": hook },
  );
  const { kernel, run, collect } = await open(dir);
  const { run_id: runId } = await run("triage", "my password is hunter2");
  await feedback({ kernel, runId, note: "Never repeat hunter2" });

  expect(JSON.stringify(requests)).toContain("hunter2");
  expect(await kernel.events.read({ text: "password" })).toHaveLength(2);
  expect((await collect()).cases).toMatchObject([
    { input: "my password is ***", criteria: ["Never repeat ***"] },
  ]);
  for (const name of readdirSync(join(dir, ".efi"), { recursive: true })) {
    if (name.startsWith("events"))
      expect(readFileSync(join(dir, ".efi", name), "latin1")).not.toContain("hunter2");
  }
});

test("retention drops old runs, and feedback keeps its case", async () => {
  const { dir } = await triageProject({ traces: { retention_days: 30 } });
  const before = await openProject(dir);
  const unrated = await before.run("triage", "forgettable question");
  const { run_id: runId } = await before.run("triage", "charged twice");
  await feedback({ kernel: before.kernel, runId, expected: "billing" });
  expect(await before.kernel.events.read({ text: "forgettable" })).toHaveLength(1);
  await before.close();

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 24 * 60 * 60 * 1000 });
  onTestFinished(() => vi.useRealTimers());
  const { kernel, collect } = await open(dir);
  expect(await kernel.events.read({ text: "forgettable" })).toEqual([]);
  await expect(feedback({ kernel, runId: unrated.run_id, pass: true })).rejects.toThrow(
    "retention",
  );
  expect(await collect()).toMatchObject({
    runs: 1,
    cases: [{ input: "charged twice", expected: { queue: "billing" } }],
  });

  await feedback({ kernel, runId, pass: true });
  expect((await collect()).cases).toMatchObject([{ expected: { queue: "sales" } }]);
});
