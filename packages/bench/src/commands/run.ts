// Times every reyn command against an instant endpoint, in a new project and in a large one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUSY_SKILL, fillProject } from "../traces/fill-project.js";
import { runNode } from "../traces/measure.js";

const path = (url: string, base = import.meta.url) => fileURLToPath(new URL(url, base));
const reyn = path("bin/reyn.js", import.meta.resolve("@reyn/cli/package.json"));
const endpoint = spawn(process.execPath, [...process.execArgv, path("endpoint.ts")]);
const port = Number(await once(endpoint.stdout, "data"));

const config = {
  models: { main: { model: "instant", base_url: `http://127.0.0.1:${port}/v1` } },
  drivers: [path("../../../../examples/assistant/drivers")],
  expose: ["clock.now"],
  cron: { jobs: [{ name: "job", schedule: "0 3 * * *", skill: "triage", input: "Hello" }] },
};
const times = new Map<string, string[]>();
const record = (name: string, ms: number) =>
  times.set(name, [...(times.get(name) ?? []), ms.toFixed(0)]);

for (const events of [0, 1_000_000]) {
  const dir = await mkdtemp(join(tmpdir(), "reyn-bench-"));
  try {
    await timeCommands(dir, events);
  } finally {
    await rm(dir, { recursive: true });
  }
}
endpoint.kill();
console.log("| Command, in ms | New project | 500 skills, 1,000,000 events |\n|---|---|---|");
for (const [name, cells] of times) console.log(`| \`${name}\` | ${cells.join(" | ")} |`);

async function timeCommands(dir: string, events: number): Promise<void> {
  function time(name: string, ...args: string[]) {
    const words = name.replace(/ \(.*/, "").split(" ");
    const { ms, stdout } = runNode([reyn, ...words, ...args, "--json"], dir);
    record(name, ms);
    return JSON.parse(stdout.slice(0, stdout.indexOf("\n")) || "null");
  }
  async function timeServer(name: string, request = "") {
    const started = performance.now();
    const server = spawn(process.execPath, [reyn, name], { cwd: dir });
    server.stdin.write(request);
    await once(server.stdout, "data");
    record(name, performance.now() - started);
    server.kill();
    await once(server, "exit");
  }

  time("init");
  if (events > 0) await fillProject(dir, events);
  const busy = events > 0 ? BUSY_SKILL : "triage";
  const skills = join(dir, "reyn", "project");
  const draft = JSON.parse(await readFile(join(skills, "triage.json"), "utf8"));
  await writeFile(
    join(skills, "large.json"),
    JSON.stringify({ ...draft, name: "large", tier: "main" }),
  );
  await writeFile(join(dir, "reyn.yaml"), JSON.stringify(config));
  await writeFile(join(dir, "prompt.txt"), "Choose a queue.");
  const cases = ["--dataset", join(skills, "triage.eval.jsonl")];

  time("feedback", time("run", "triage", "Where is my parcel?").run_id, "--pass");
  time("ask", "What time is it in Tokyo?");
  time("skill list");
  time("skill check");
  time("skill new", "route", "--prompt", "prompt.txt", ...cases);
  time("cases draft", "route", "--count", "1");
  time("eval run", "triage");
  time("eval report", "triage");
  const { proposal_id } = time("improve", "triage");
  time("proposals list");
  time("proposals show", proposal_id);
  time("proposals approve", proposal_id);
  runNode([reyn, "eval", "run", "triage"], dir);
  time("eval compare", "triage");
  time("skill versions", "triage");
  time("skill diff", "triage");
  time("skill rollback", "triage");
  time("proposals discard", time("skill distill", "large", ...cases).proposal_id);
  time("events --last 100", "--skill", busy);
  time("events --kind skill_improved");
  time("recall (first, builds the index)", "parcel");
  time("recall", "parcel");
  time("cron list");
  time("cron run --now job");
  time("cron status");
  await timeServer("ui");
  await timeServer("mcp", '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n');
}
