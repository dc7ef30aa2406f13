import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { noCache } from "../src/budget/answer-cache.js";
import { createBudget } from "../src/budget/budget.js";
import { createScoreboard } from "../src/budget/scoreboard.js";
import { gate } from "../src/gate/gate.js";
import { openGateCount } from "../src/gate/gate-count.js";
import { splitCases } from "../src/gate/split.js";
import { findImprovement } from "../src/search/find-improvement.js";
import type { Case } from "../src/target.js";
import {
  chance,
  effect,
  makeCases,
  modelThat,
  optionsFor,
  type Passes,
  plainWriter,
} from "./simulated-skill.js";

/** One seeded history. It tells whether any candidate passed the gate, and how many calls it took. */
export type Scenario = (seed: number, dir: string) => Promise<{ passed: boolean; calls: number }>;

const { working, holdout } = splitCases(makeCases(900));

function casesWith(heldOut: number): Case[] {
  return [...working.slice(0, 2 * heldOut), ...holdout.slice(0, heldOut)];
}

/** Every call is a fair coin, whatever the skill says. No other model flips more cases by luck. */
function coin(seed: number): Passes {
  let calls = 0;
  return () => chance(seed, calls++) < 0.5;
}

async function improveOnce(dir: string, cases: Case[], passes: Passes) {
  const options = optionsFor(dir, cases, modelThat(passes));
  const { verdict, model_calls } = await findImprovement({ ...options, copyLive: true });
  return { passed: verdict === "passed", calls: model_calls };
}

/** Skips the search, so that every night sends a finalist to the gate. */
async function gateNightly(dir: string, nights: number, passes: Passes) {
  const sample = holdout.slice(0, 100);
  const budget = createBudget({ calls: nights * 2 * sample.length });
  const models = { run: budget.meter(modelThat(passes)) };
  const path = join(dir, "eval.gate.json");
  const count = openGateCount({ path, holdoutCases: 100, stateDir: dir, writer: plainWriter });
  const outcomes: string[] = [];
  for (let night = 0; night < nights; night++) {
    const board = createScoreboard({ models, budget, callsPerCase: 1 });
    const versions = { incumbent: "incumbent", candidate: `candidate ${night}` };
    outcomes.push((await gate({ ...versions, sample, board, cache: noCache, count })).outcome);
  }
  return { passed: outcomes.includes("passed"), calls: budget.paid().calls };
}

export const noGain: Scenario = (seed, dir) => improveOnce(dir, casesWith(100), coin(seed));

export const thirtyNights: Scenario = (seed, dir) => gateNightly(dir, 30, coin(seed));

/** The draft fails every reported run, and any other text passes half of them by luck alone. */
export const failuresOnly: Scenario = (seed, dir) => {
  const passes: Passes = (source, input) => chance(seed, source.length, input) < 0.5;
  const { source } = optionsFor(dir, [], modelThat(passes));
  const reported = makeCases(300, "live")
    .filter(({ input }) => !passes(source, input))
    .map((item): Case => ({ ...item, origin: "live" }));
  return improveOnce(dir, [...casesWith(30), ...reported], passes);
};

export function trueGain(fixed: number, broken: number, heldOut: number): Scenario {
  return (seed, dir) => improveOnce(dir, casesWith(heldOut), effect(fixed, broken, seed));
}

export async function simulate(scenario: Scenario, runs: number) {
  const root = await mkdtemp(join(tmpdir(), "gate-simulation-"));
  let passed = 0;
  let calls = 0;
  try {
    for (let seed = 1; seed <= runs; seed++) {
      const history = await scenario(seed, join(root, String(seed)));
      passed += Number(history.passed);
      calls += history.calls;
    }
  } finally {
    await rm(root, { recursive: true });
  }
  return { passed, runs, meanCalls: calls / runs };
}
