// Times `reyn eval run` over one, two and four `reyn serve` processes, each with its own endpoint.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startPostgres } from "@efi/postgres/testing";
import { scratchDir } from "../measure.js";
import { startSlowEndpoint } from "./slow-endpoint.js";

const [cases = 800, latencyMs = 200, concurrency = 4] = process.argv.slice(2).map(Number);
const reyn = fileURLToPath(new URL("bin/reyn.js", import.meta.resolve("@reyn/cli/package.json")));
const scratch = scratchDir();
const server = await startPostgres();

async function project(store: string | undefined) {
  const dir = mkdtempSync(join(scratch, "project-"));
  const { base_url, close } = await startSlowEndpoint({ latencyMs, concurrency, answer: "yes" });
  const models = { main: { model: "slow", base_url, concurrency } };
  writeFileSync(join(dir, "reyn.yaml"), JSON.stringify({ store, models, skill_dirs: ["."] }));
  return { dir, close };
}

async function startHost(store: string) {
  const { dir, close } = await project(store);
  const host = spawn(process.execPath, [reyn, "serve"], {
    cwd: dir,
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(host.stdout, "data");
  return async () => {
    host.kill();
    await once(host, "exit");
    close();
  };
}

/** With no hosts, the log is in SQLite and the command runs the cases itself. */
async function evaluate(hosts: number): Promise<number> {
  const store = hosts > 0 ? await server.createDatabase() : undefined;
  const stops = store
    ? await Promise.all(Array.from({ length: hosts }, () => startHost(store)))
    : [];
  const { dir, close } = await project(store);
  const skill = "---\nname: agree\ndescription: Agrees.\n---\nSay yes.\n";
  const rows = Array.from({ length: cases }, (_, at) =>
    JSON.stringify({ input: `Case ${at}`, expected: "yes" }),
  );
  mkdirSync(join(dir, "agree"));
  writeFileSync(join(dir, "agree", "SKILL.md"), skill);
  writeFileSync(join(dir, "agree", "eval.jsonl"), rows.join("\n"));

  const began = performance.now();
  await promisify(execFile)(process.execPath, [reyn, "eval", "run", "agree", "--threshold", "1"], {
    cwd: dir,
  });
  const seconds = (performance.now() - began) / 1000;
  await Promise.all([close(), ...stops.map((stop) => stop())]);
  return seconds;
}

try {
  console.log(
    "| Hosts | Seconds | Times as fast as one | The endpoints alone would take |\n|---|---|---|---|",
  );
  let one = Number.NaN;
  for (const hosts of [1, 2, 4, 0]) {
    const seconds = await evaluate(hosts);
    if (hosts === 1) one = seconds;
    const least = (cases * latencyMs) / concurrency / (hosts || 1) / 1000;
    const cells = [
      hosts || "None, on SQLite",
      seconds.toFixed(1),
      (one / seconds).toFixed(2),
      least,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
} finally {
  await server.remove();
}
