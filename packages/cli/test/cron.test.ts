import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "./poll.js";
import { bin, scratchProject } from "./project.js";
import { triageSkill } from "./triage-skill.js";

const job = { name: "check/一", schedule: "0 3 * * *", skill: "triage", input: "ping" };

async function cronProject(jobs, answer = () => ({ queue: "sales" })) {
  const project = await scratchProject({ answer, config: { cron: { jobs } }, files: triageSkill });
  function start(...args) {
    const child = spawn(process.execPath, [bin, "cron", "run", ...args], { cwd: project.dir });
    const started = { child, stderr: "", exited: once(child, "exit") };
    child.stderr.on("data", (chunk) => (started.stderr += chunk));
    onTestFinished(() => child.kill() && started.exited);
    return started;
  }
  const status = async () => (await project.reyn("cron", "status", "--json")).json;
  return { ...project, start, status };
}

test("list gives each job's next run, in its own time zone", async () => {
  const { reyn } = await cronProject([{ ...job, timezone: "Asia/Tokyo" }]);
  const { json } = await reyn("cron", "list", "--json");
  expect(json).toMatchObject([{ name: job.name, next_run: expect.stringMatching(/T18:00:00/) }]);
});

test.each([
  [[{ ...job, schedule: "nightly" }], /"check\/一".*"0 3 \* \* \*"/s],
  [[{ ...job, schedule: "0 3 30 2 *" }], /no time in the future/],
  [[{ ...job, timezone: "Mars/Olympus" }], /time zone/],
  [[job, job], /another job has this name/],
  [[], /no cron jobs/],
])("refuses to schedule jobs that cannot run: %#", async (jobs, message) => {
  const { code, stderr } = await (await cronProject(jobs)).reyn("cron", "run");
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test("--now runs one job, and later processes see how it went", async () => {
  const jobs = [job, { ...job, name: "broken", skill: "gone" }, { ...job, name: "idle" }];
  const { reyn, status } = await cronProject(jobs);
  const [ran, broken] = await Promise.all([
    reyn("cron", "run", "--now", job.name, "--json"),
    reyn("cron", "run", "--now", "broken"),
  ]);
  expect([ran.code, ran.json.output, broken.code]).toEqual([0, { queue: "sales" }, 1]);
  expect(await status()).toMatchObject([
    { status: "ok", detail: `run ${ran.json.run_id}`, finished_at: expect.any(String) },
    { status: "failed", detail: expect.stringMatching(/^skill_not_found/) },
    { status: "never_run", started_at: null },
  ]);
});

test("a running job is not started again, and one that was killed is not in the way", async () => {
  let answer = new Promise(() => {});
  const { reyn, start, status, requests } = await cronProject([job], () => answer);
  const first = start("--now", job.name);
  await eventually(() => requests.length).toBe(1);

  const second = await reyn("cron", "run", "--now", job.name, "--json");
  expect(second.json.error.code).toBe("job_running");
  expect(await status()).toMatchObject([{ status: "running" }]);

  first.child.kill("SIGKILL");
  await first.exited;
  expect(await status()).toMatchObject([{ status: "interrupted" }]);
  answer = { queue: "sales" };
  expect((await reyn("cron", "run", "--now", job.name)).code).toBe(0);
  expect(requests).toHaveLength(2);
});

test("a due time that one scheduler has served is not served again", async () => {
  const { reyn, requests } = await cronProject([job]);
  const tick = ["cron", "run", "--now", job.name, "--due", String(Date.now())];
  expect([(await reyn(...tick)).code, (await reyn(...tick)).code]).toEqual([0, 0]);
  expect(requests).toHaveLength(1);
});

test("two schedulers never overlap a job, and leave nothing running when stopped", async () => {
  const releases = [];
  const { start, status, requests } = await cronProject(
    [{ ...job, schedule: "* * * * * *" }],
    () => new Promise((resolve) => releases.push(() => resolve({ queue: "sales" }))),
  );
  const schedulers = [start(), start()];
  const said = () => schedulers.map(({ stderr }) => stderr).join("");
  await eventually(said).toContain("running in another process");
  await eventually(said).toContain("skipped");
  await eventually(() => requests.length).toBe(1);

  releases[0]();
  await eventually(() => requests.length).toBe(2);
  for (const { child } of schedulers) child.kill();
  expect(await Promise.all(schedulers.map(({ exited }) => exited))).toEqual([
    [0, null],
    [0, null],
  ]);
  expect(await status()).toMatchObject([{ status: "interrupted" }]);
});
