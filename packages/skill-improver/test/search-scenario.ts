import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { splitCases } from "../src/gate/split.js";
import { findImprovement } from "../src/search/find-improvement.js";
import { effect, makeCases, modelThat, optionsFor } from "./simulated-skill.js";

/** Cases, a scripted model and a state folder, with a record of every call and message. */
export function scenario({
  cases = makeCases(200),
  run = modelThat(effect(0.45, 0.02)),
  ...target
} = {}) {
  const dir = mkdtempSync(join(tmpdir(), "search-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const calls = [];
  const progress = [];
  const base = optionsFor(dir, cases, (source, input, options) => {
    calls.push({ source, input, phase: progress.at(-1)?.phase });
    return run(source, input, options);
  });
  const find = (options = {}) =>
    findImprovement({
      ...base,
      target: { ...base.target, ...target },
      onProgress: (update) => progress.push(update),
      ...options,
    });
  return { ...splitCases(cases), cases, dir, calls, progress, find };
}
