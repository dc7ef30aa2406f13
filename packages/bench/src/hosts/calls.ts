// What PostgreSQL adds to a call that does no work, and how soon a dead host's call moves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createKernel, type Kernel } from "@efi/kernel";
import { startPostgres } from "@efi/postgres/testing";
import { median, rounded, scratchDir } from "../measure.js";

const efi = fileURLToPath(new URL("bin/efi.js", import.meta.resolve("@efi/kernel/package.json")));
const driver = fileURLToPath(new URL("../kernel/programs/measure", import.meta.url));
const server = await startPostgres();

async function startHost(store: string) {
  const host = spawn(process.execPath, [efi, "--store", store, "--drivers", driver, "serve"], {
    cwd: scratchDir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(host.stdout, "data");
  return host;
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function report(name: string, kernel: Kernel): Promise<void> {
  const call = () => kernel.call("measure", { text: "hello", extra: 1 });
  const times: number[] = [];
  for (let round = 0; round < 600; round++) times.push(await timeOf(call));
  const warm = times.slice(100).sort((a, b) => a - b);
  const cells = [median(warm), warm[Math.floor(0.99 * warm.length)] ?? Number.NaN];
  for (const length of [1000, 10_000]) {
    cells.push((1000 * length) / (await timeOf(() => Promise.all(Array.from({ length }, call)))));
  }
  console.log(`| ${name} | ${cells.map(rounded).join(" | ")} |`);
  await kernel.close();
}

try {
  const store = await server.createDatabase();
  console.log(
    "| The driver is | Median ms | 99th percentile | Calls a second, of 1,000 at once | Of 10,000 |",
  );
  console.log("|---|---|---|---|---|");
  const file = join(scratchDir(), "events.db");
  await report("Here, with SQLite", await createKernel({ store: file, drivers: [driver] }));
  await report("Here, with PostgreSQL", await createKernel({ store, drivers: [driver] }));
  const host = await startHost(store);
  await report("On another host", await createKernel({ store }));

  const kernel = await createKernel({ store });
  host.kill("SIGKILL");
  const ms = await timeOf(() => kernel.call("measure", { text: "", extra: 1 }).catch(() => {}));
  console.log(`\nA killed host is given up after ${rounded(ms / 1000)} s.`);
  await kernel.close();
} finally {
  await server.remove();
}
