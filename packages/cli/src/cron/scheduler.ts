import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Cron } from "croner";
import { type OutputOptions, say } from "../terminal/output.js";
import { type Job, nextRun } from "./jobs.js";

/**
 * Starts each job when it is due, until SIGINT or SIGTERM. A run is a process of its own: it reads
 * the current reyn.yaml, gives its memory back, and cannot take the scheduler down with it.
 */
export async function runScheduler(dir: string, jobs: Job[], { json }: OutputOptions) {
  const running = new Set<ChildProcess>();

  async function start({ name }: Job, due: Date): Promise<void> {
    const reyn = [...process.execArgv, ...process.argv.slice(1, 2)];
    const args = ["cron", "run", `--now=${name}`, `--due=${due.getTime()}`];
    const child = spawn(process.execPath, [...reyn, ...args, ...(json ? ["--json"] : [])], {
      cwd: dir,
      stdio: ["ignore", "inherit", "inherit"],
    });
    running.add(child);
    const [code, signal] = await once(child, "exit")
      .catch((error: Error) => [error.message])
      .finally(() => running.delete(child));
    if (code !== 0) report(name, `failed (${signal ?? code})`);
  }

  const timers = jobs.map((job) => {
    const protect = () => report(job.name, "skipped, because its last run has not ended");
    let due = nextRun(job);
    report(job.name, `first run at ${due.toISOString()}`);
    return new Cron(job.schedule, { timezone: job.timezone, protect }, async (timer) => {
      await start(job, due);
      due = timer.nextRun() ?? due;
    });
  });

  const signal = await new Promise((resolve) => {
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
  });
  for (const timer of timers) timer.stop();
  // A terminal sends its Ctrl-C to the jobs too; a service manager may signal only this process.
  if (signal === "SIGTERM") for (const child of running) child.kill();
  await Promise.all([...running].map((child) => once(child, "exit")));
}

function report(job: string, message: string): void {
  say(`${new Date().toISOString()} ${job}: ${message}`);
}
