import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { badAnswer, traceLog } from "../../test/trace-log.js";
import { sha256 } from "../sha256.js";
import { feedback, outcomeOf, readRuns, recordRun } from "./index.js";

const skill = "triage";

test("reads a skill's newest live runs, and no others", async () => {
  const { events, logRun } = traceLog();
  const ids = [await logRun(), await logRun(), await logRun()];
  await logRun({ evaluation: true });
  await logRun({ skill: "other" });
  const runs = await readRuns({ events, skill, limit: 2 });
  expect(runs.map((run) => run.run_id)).toEqual([ids[2], ids[1]]);
});

test("a run that completed and was then refused is one failed run, with its output", async () => {
  const { events, logRun } = traceLog();
  for (let made = 0; made < 4; made++) await logRun({ run_id: await logRun(), error: badAnswer });
  const runs = await readRuns({ events, skill, limit: 3 });
  const refused = expect.objectContaining({ output: { queue: "sales" }, error: badAnswer });
  expect(runs).toEqual([refused, refused, refused]);
});

test("a run stays readable whatever a redact hook leaves of it", async () => {
  const { events } = traceLog();
  for (const data of [null, { run_id: "kept", usage: "[redacted]", error: "[redacted]" }]) {
    await events.append({ driver: "skill-runner", kind: "run_skill_failed", subject: skill, data });
  }
  const runs = await readRuns({ events, skill });
  expect(runs.map((run) => [run.run_id, outcomeOf(run)])).toEqual([["kept", "fail"]]);
});

test("with no kernel, recordRun logs runs that take feedback", async () => {
  const { dir, events } = traceLog();
  const file = join(dir, "SKILL.md");
  writeFileSync(file, "Shout.");
  const record = (run) => recordRun({ events, skill, file, input: "hi", run });
  const unusable = Object.assign(new Error("unusable"), { data: { fault: "answer" } });

  const result = await record(async (source, input) => ({ output: `${source} ${input}` }));
  await feedback({ events, runId: result.run_id, expected: "HI" });
  await expect(record(() => Promise.reject(unusable))).rejects.toBe(unusable);
  await expect(record(() => Promise.reject(new Error("offline")))).rejects.toThrow("offline");

  expect(result).toMatchObject({ output: "Shout. hi", skill_version_hash: sha256("Shout.") });
  const runs = await readRuns({ events, skill });
  expect(runs.map(outcomeOf)).toEqual(["error", "fail", "fail"]);
  expect(runs[2]).toMatchObject({ input: "hi", feedback: { expected: "HI" } });
});
