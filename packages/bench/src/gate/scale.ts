// Usage: tsx src/gate/scale.ts [cases] [words per input]. One run on a scripted model.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findImprovement } from "../../../skill-improver/src/search/find-improvement.js";
import {
  effect,
  labelOf,
  modelThat,
  optionsFor,
  sentence,
} from "../../../skill-improver/test/simulated-skill.js";

const [count = 10_000, words = 20] = process.argv.slice(2).map(Number);
const cases = Array.from({ length: count }, (_, at) => {
  const input = Array.from({ length: words / 5 }, (_, part) => sentence(at, part)).join(" ");
  return { id: String(at), input, expected: labelOf(input) };
});

const dir = await mkdtemp(join(tmpdir(), "gate-scale-"));
const started = performance.now();
const finding = await findImprovement(optionsFor(dir, cases, modelThat(effect(0.35, 0.05))));
const seconds = ((performance.now() - started) / 1000).toFixed(1);
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
await rm(dir, { recursive: true });

console.log(finding.reason);
console.log(`${count} cases: ${finding.model_calls} calls, ${seconds} s, ${megabytes} MB at peak`);
