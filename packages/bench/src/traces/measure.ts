import { spawnSync } from "node:child_process";
import { median } from "../measure.js";

// On Linux a child's maxRSS starts at its parent's, so the kernel's own high-water mark is read.
const reportMemory = `import { existsSync, readFileSync, writeSync } from "node:fs";
const status = "/proc/self/status";
process.on("exit", () => writeSync(3, existsSync(status)
  ? readFileSync(status, "utf8").match(/VmHWM:\\s*(\\d+)/)[1]
  : String(process.resourceUsage().maxRSS)));`;

/** Runs `node args` to its end. The time is the whole process's, start-up included. */
export function runNode(args: string[], cwd: string, { memory = false } = {}) {
  const hook = memory
    ? ["--import", `data:text/javascript,${encodeURIComponent(reportMemory)}`]
    : [];
  const started = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, [...hook, ...args], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return { ms, megabytes: Number(output[3]) / 1024, stdout };
}

/** The median time of `repeats` runs, and the peak memory of one more, since the probe costs time. */
export function measure(args: string[], cwd: string, repeats: number) {
  const { megabytes, stdout } = runNode(args, cwd, { memory: true });
  const times = Array.from({ length: repeats }, () => runNode(args, cwd).ms);
  return { ms: median(times), megabytes, stdout };
}
