import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openJsonlLog } from "../src/standalone/jsonl-log.js";

/** A real log in a scratch folder, and a way to add runs to it as the runner does. */
export function traceLog() {
  const dir = mkdtempSync(join(tmpdir(), "traces-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const events = openJsonlLog(join(dir, "events.jsonl"));
  let count = 0;

  async function logRun({ skill = "triage", ...fields } = {}) {
    const data = {
      skill,
      skill_version_hash: "a".repeat(64),
      run_id: `run-${++count}`,
      evaluation: false,
      input: `ticket ${count}`,
      output: fields.error ? undefined : { queue: "sales" },
      phase_path: [],
      usage: { calls: 1, input_tokens: 90, output_tokens: 10, cost: 0.002 },
      duration_ms: 5,
      ...fields,
    };
    const kind = data.error ? "run_skill_failed" : "run_skill_completed";
    const subject = data.evaluation ? undefined : skill;
    await events.append({ driver: "skill-runner", kind, subject, data });
    return data.run_id;
  }

  return { dir, events, logRun };
}

export const badAnswer = { code: "no_json", message: "The reply holds no JSON.", fault: "answer" };
export const outage = { code: "timeout", message: "No reply in time.", fault: "endpoint" };
