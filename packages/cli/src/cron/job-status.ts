import { unlessRunning } from "./job-lock.js";
import { type JobEvents, jobLog } from "./job-log.js";
import { type Job, nextRun } from "./jobs.js";

export interface JobStatus {
  name: string;
  status: "never_run" | "running" | "ok" | "failed" | "interrupted";
  detail: string | null;
  started_at: string | null;
  finished_at: string | null;
  next_run: string;
}

export async function jobStatus(dir: string, events: JobEvents, job: Job): Promise<JobStatus> {
  const log = jobLog(events, job.name);
  let last = await log.last();
  let unfinished: JobStatus["status"] = "never_run";
  if (last && !last.end) {
    // Read again under the lock, or a run that has just ended would look as if it had died.
    const free = await unlessRunning(dir, job.name, async () => {
      last = await log.last();
    });
    unfinished = free ? "interrupted" : "running";
  }
  return {
    name: job.name,
    status: last?.end?.status ?? unfinished,
    detail: last?.end?.detail ?? null,
    started_at: last?.started_at ?? null,
    finished_at: last?.end?.time ?? null,
    next_run: nextRun(job).toISOString(),
  };
}
