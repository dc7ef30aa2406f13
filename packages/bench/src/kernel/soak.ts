// Calls while drivers are killed at random. Exits 1 if any promise is broken.
// Usage: tsx --expose-gc src/kernel/soak.ts [calls] [seed]
import { soak } from "../../../kernel/test/soak.js";
import { rounded } from "../measure.js";

const MAX_GROWTH_MB = 5;

const { gc } = globalThis;
if (!gc) throw new Error("Pass --expose-gc, so that memory is measured after a collection.");
const memory: { heapMb: number; rssMb: number }[] = [];

const report = await soak({
  calls: Number(process.argv[2] ?? 100_000),
  seed: Number(process.argv[3] ?? 20_270_102),
  killEvery: 400,
  onTenth() {
    gc();
    const { heapUsed, rss } = process.memoryUsage();
    memory.push({ heapMb: rounded(heapUsed / 2 ** 20), rssMb: rounded(rss / 2 ** 20) });
  },
});

const heaps = memory.map(({ heapMb }) => heapMb);
const heapGrowthMb = rounded(Math.max(...heaps) - (heaps[0] ?? 0));
console.table(memory);
console.log({ ...report, heapGrowthMb });
const broken = Object.values(report.faults).some((count) => count !== 0);
if (broken || heapGrowthMb > MAX_GROWTH_MB) process.exitCode = 1;
