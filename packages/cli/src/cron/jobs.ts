import { Cron } from "croner";
import { CliError } from "../cli-error.js";
import type { Config } from "../config.js";

export type Job = Config["cron"]["jobs"][number];

/** The project's jobs. One that could never run is an error now, not a silence at 3 a.m. */
export function jobsOf({ cron }: Config): Job[] {
  for (const [at, job] of cron.jobs.entries()) {
    if (cron.jobs.findIndex(({ name }) => name === job.name) < at) {
      throw invalidJob(job, "another job has this name. Rename one.");
    }
    nextRun(job);
  }
  return cron.jobs;
}

export function findJob(config: Config, name: string): Job {
  const jobs = jobsOf(config);
  const job = jobs.find((candidate) => candidate.name === name);
  if (job) return job;
  const known = jobs.map((candidate) => candidate.name).join(", ") || "none";
  throw new CliError("job_not_found", `reyn.yaml has no cron job "${name}". Its jobs: ${known}.`);
}

export function nextRun(job: Job): Date {
  let next: Date | null;
  try {
    // croner takes a bad zone for a bad date, and its message then misleads.
    new Intl.DateTimeFormat("en", { timeZone: job.timezone });
    next = new Cron(job.schedule, { timezone: job.timezone }).nextRun();
  } catch (error) {
    const example = 'schedule: "0 3 * * *", timezone: Asia/Tokyo';
    throw invalidJob(
      job,
      `${(error as Error).message}\nFor 03:00 daily in Tokyo, write ${example}`,
    );
  }
  if (next) return next;
  throw invalidJob(job, `the schedule "${job.schedule}" names no time in the future. Correct it.`);
}

function invalidJob({ name }: Job, problem: string): CliError {
  return new CliError("invalid_config", `reyn.yaml: cron job "${name}": ${problem}`);
}
