import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { sha256 } from "../sha256.js";
import type { EventLog, Run } from "../target.js";

const thrownSchema = z.object({
  code: z.string().catch("failed"),
  message: z.string().catch(""),
  // As with any `Run`, only an error that says so is held against the skill.
  data: z.object({ fault: z.string(), usage: z.unknown().optional() }).catch({ fault: "endpoint" }),
});

export interface RecordOptions {
  events: Pick<EventLog, "append">;
  skill: string;
  file: string;
  run: Run;
  input: unknown;
  signal?: AbortSignal;
}

/** With no kernel: runs the skill's file on a live input, and logs the run as the runner would. */
export async function recordRun({ events, skill, file, run, input, signal }: RecordOptions) {
  const bytes = await readFile(file);
  const ids = { run_id: randomUUID(), skill_version_hash: sha256(bytes) };
  const log = (kind: string, data: object) =>
    events.append({
      driver: "skill-improver",
      kind,
      subject: skill,
      data: { skill, ...ids, ...data },
    });

  await log("run_skill_started", {});
  const started = performance.now();
  const end = (kind: string, data: object) =>
    log(kind, { input, ...data, duration_ms: Math.round(performance.now() - started) });

  let result: Awaited<ReturnType<Run>>;
  try {
    result = await run(bytes.toString(), input, { signal });
  } catch (error) {
    const { code, message, data } = thrownSchema.parse(Object(error));
    await end("run_skill_failed", {
      error: { code, message, fault: data.fault },
      usage: data.usage,
    });
    throw error;
  }
  const { output, usage } = result;
  await end("run_skill_completed", { output, usage });
  return { output, usage, ...ids };
}
