import { describe, expect, it } from "vitest";
import {
  failuresOnly,
  noGain,
  simulate,
  thirtyNights,
  trueGain,
} from "../../test/gate-simulation.js";
import { casesToDetect } from "./power.js";

// A short form of packages/bench/src/gate/simulate.ts. The seeds are fixed, so it cannot flake.
describe("in simulation", { timeout: 120_000 }, () => {
  it.each([
    ["in one run", noGain],
    ["over thirty nights", thirtyNights],
    ["when feedback reports only failures", failuresOnly],
  ])("at most 5 in 100 histories with no gain pass %s", async (_, scenario) => {
    const { passed, runs } = await simulate(scenario, 40);
    expect(passed / runs).toBeLessThanOrEqual(0.05);
  });

  it("a gain of 20 points on 100 holdout cases passes at least 85 times in 100", async () => {
    const { passed, runs } = await simulate(trueGain(0.25, 0.05, 100), 60);
    expect(passed / runs).toBeGreaterThanOrEqual(0.85);
  });

  it("the cases said to be needed for a gain show it about four times in five", async () => {
    const { passed, runs } = await simulate(trueGain(0.35, 0.05, casesToDetect(0.3)), 60);
    expect(passed / runs).toBeGreaterThan(0.7);
    expect(passed / runs).toBeLessThan(0.95);
  });
});
