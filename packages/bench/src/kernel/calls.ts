// The kernel beside the MCP SDK over stdio, as medians of interleaved rounds.
// Usage: tsx src/kernel/calls.ts [rounds]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median, rounded, scratchDir } from "../measure.js";

const MEASURES = [
  { key: "parallel", label: "64 in flight, calls/s", rate: true, target: 2 },
  { key: "serial", label: "one at a time, calls/s", rate: true, target: 1 },
  { key: "cold", label: "cold start with imports, ms", rate: false, target: 1.5 },
  { key: "coldImported", label: "cold start after imports, ms", rate: false, target: 1.5 },
  { key: "large", label: "8 MB argument, ms", rate: false, target: 1.5 },
] as const;
const CONTENDERS = ["kernel", "mcp", "in-process"];

type Round = Record<(typeof MEASURES)[number]["key"], number> & { contender: string };

const script = fileURLToPath(new URL("programs/round.mjs", import.meta.url));
const dir = scratchDir();
const rounds: Round[] = [];

for (let round = 0; round < Number(process.argv[2] ?? 7); round++) {
  for (const contender of round % 2 === 0 ? CONTENDERS : CONTENDERS.toReversed()) {
    const args = [script, contender, join(dir, `${contender}-${round}.db`)];
    const output = execFileSync(process.execPath, args, { encoding: "utf8" });
    rounds.push({ contender, ...JSON.parse(output) });
  }
}

const rows = MEASURES.map(({ key, label, rate, target }) => {
  const ms = (name: string) =>
    median(rounds.filter(({ contender }) => contender === name).map((round) => round[key]));
  const figures = CONTENDERS.map((name) => [name, rounded(rate ? 1000 / ms(name) : ms(name))]);
  const times = rounded(ms("mcp") / ms("kernel"));
  return [label, { ...Object.fromEntries(figures), "times as fast": times, target }];
});
console.table(Object.fromEntries(rows));
