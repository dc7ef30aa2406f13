import type { JobStatus } from "../cron/job-status.js";
import type { Job } from "../cron/jobs.js";
import { table } from "../terminal/format.js";

export const noJobs = `reyn.yaml has no cron jobs. Add one like this:
  cron:
    jobs:
      - { name: nightly, schedule: "0 3 * * *", skill: skill_improver, input: { target: triage } }`;

export function jobsTable(jobs: (Job & { next_run: string })[]): string {
  if (jobs.length === 0) return noJobs;
  const rows = jobs.map(({ name, schedule, timezone, skill, next_run }) => [
    name,
    timezone ? `${schedule} (${timezone})` : schedule,
    skill,
    next_run,
  ]);
  return table([["JOB", "SCHEDULE", "SKILL", "NEXT RUN"], ...rows]);
}

export function statusTable(statuses: JobStatus[]): string {
  if (statuses.length === 0) return noJobs;
  const rows = statuses.map(({ name, status, started_at, next_run, detail }) => [
    name,
    status,
    started_at ?? "-",
    next_run,
    detail ?? "",
  ]);
  return table([["JOB", "STATUS", "LAST RUN", "NEXT RUN", "DETAIL"], ...rows]);
}
