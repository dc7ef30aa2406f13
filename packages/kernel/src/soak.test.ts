import { expect, test } from "vitest";
import { soak } from "../test/soak.js";

test("calls settle once, run at most once and are logged while drivers are killed", async () => {
  const report = await soak({ calls: 3000, killEvery: 200, seed: 20_270_102 });

  expect(report.faults).toEqual({
    wrongResults: 0,
    neverSettled: 0,
    settledTwice: 0,
    missingFromLog: 0,
    chargedTwice: 0,
    processesLeft: 0,
  });
  expect(report.kills).toBeGreaterThan(3);
  expect(report.moved).toBeGreaterThan(0);
  expect(report.failures["charge: driver_crashed"]).toBeGreaterThan(0);
});
