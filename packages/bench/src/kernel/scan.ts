// Creates a kernel on many drivers, each of which needs another.
// Usage: tsx src/kernel/scan.ts [drivers]
import { deepEqual, equal } from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createKernel } from "@efi/kernel";
import { median, rounded, scratchDir } from "../measure.js";

const count = Number(process.argv[2] ?? 1000);
const dir = scratchDir();

for (let n = 0; n < count; n++) {
  const input = { type: "object", properties: { [`field${n}`]: { type: "string" } } };
  const manifest = {
    efi: 1,
    name: `driver-${n}`,
    entry: "index.js",
    provides: { [`task.${n}`]: { version: "1.0.0", input } },
    needs: n > 0 ? { [`task.${n >> 1}`]: "^1" } : {},
  };
  mkdirSync(join(dir, manifest.name));
  writeFileSync(join(dir, manifest.name, "driver.efi.json"), JSON.stringify(manifest));
  writeFileSync(join(dir, manifest.name, "index.js"), "");
}

const scans: number[] = [];
const checks: number[] = [];
for (let round = 0; round < 7; round++) {
  const start = performance.now();
  const kernel = await createKernel({ drivers: [dir], store: ":memory:" });
  const scanned = performance.now();
  deepEqual(kernel.problems(), []);
  scans.push(scanned - start);
  checks.push(performance.now() - scanned);
  equal(kernel.drivers().length, count);
  await kernel.close();
}

console.table({
  [`${count} drivers`]: {
    "first scan, ms": rounded(scans[0] ?? Number.NaN),
    "median scan, ms": rounded(median(scans)),
    "compiling every schema, ms": rounded(median(checks)),
  },
});
