import { Command, Option } from "commander";
import { CliError } from "../cli-error.js";
import { loadConfig } from "../config.js";
import { jobStatus } from "../cron/job-status.js";
import { findJob, jobsOf, nextRun } from "../cron/jobs.js";
import { runJob } from "../cron/run-job.js";
import { runScheduler } from "../cron/scheduler.js";
import { findProjectDir } from "../project-paths.js";
import { positiveInteger } from "../terminal/arguments.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { jobsTable, noJobs, statusTable } from "../views/cron.js";
import { withEventLog } from "../with-event-log.js";
import { withProject } from "../with-project.js";

export const command = new Command("cron").description("run the jobs of reyn.yaml on a schedule");

command
  .command("run")
  .description("start each job when it is due, until stopped")
  .option("--now <job>", "run this one job at once, and exit")
  .addOption(new Option("--due <ms>").argParser(positiveInteger).hideHelp())
  .action(async (options: OutputOptions & { now?: string; due?: number }) => {
    const dir = findProjectDir();
    const config = await loadConfig(dir);
    if (options.now === undefined) {
      const jobs = jobsOf(config);
      if (jobs.length === 0) throw new CliError("no_jobs", noJobs);
      return runScheduler(dir, jobs, options);
    }
    const job = findJob(config, options.now);
    if (await withProject((project) => runJob(project, job, options))) return;
    const busy = `The job "${job.name}" is running in another process, and was not started again.`;
    if (!options.due) throw new CliError("job_running", `${busy} See: reyn cron status`);
    say(busy);
  });

command
  .command("list")
  .description("show the jobs and when each runs next")
  .action(async (options: OutputOptions) => {
    const jobs = jobsOf(await loadConfig(findProjectDir()));
    const listed = jobs.map((job) => ({ ...job, next_run: nextRun(job).toISOString() }));
    print(options, listed, () => jobsTable(listed));
  });

command
  .command("status")
  .description("show how each job's last run went")
  .action(async (options: OutputOptions) => {
    const dir = findProjectDir();
    const jobs = jobsOf(await loadConfig(dir));
    const statuses = await withEventLog(dir, (events) =>
      Promise.all(jobs.map((job) => jobStatus(dir, events, job))),
    );
    print(options, statuses, () => statusTable(statuses));
  });
