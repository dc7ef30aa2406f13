import type { Project } from "../project.js";
import { oneLine } from "../terminal/format.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { unlessRunning } from "./job-lock.js";
import { jobLog } from "./job-log.js";
import type { Job } from "./jobs.js";

/**
 * Runs a job and records how it went. False if it is running already. Two schedulers ask for the
 * same `due` time, so nothing is done if a run has started since then.
 */
export function runJob(project: Project, job: Job, options: OutputOptions & { due?: number }) {
  const log = jobLog(project.kernel.events, job.name);
  return unlessRunning(project.dir, job.name, async () => {
    const last = await log.last();
    if (last && options.due && Date.parse(last.started_at) >= options.due) return;

    await log.started();
    const detail = await perform(project, job, options).catch(async (error) => {
      const cause = `${error.code ?? "failed"}: ${error.message}`;
      await log.finished({ status: "failed", detail: oneLine(cause, 300) });
      throw error;
    });
    await log.finished({ status: "ok", detail });
  });
}

async function perform(project: Project, { skill, input = "" }: Job, { json }: OutputOptions) {
  if (skill === "skill_improver") {
    const { improveSkill } = await import("../commands/improve.js");
    return (await improveSkill(project, input, { json, interactive: false })).status;
  }
  const result = await project.run(skill, input);
  const { output } = result;
  print({ json }, result, () => (typeof output === "string" ? output : JSON.stringify(output)));
  return `run ${result.run_id}`;
}
