// Usage: tsx src/gate/simulate.ts [runs]. Exits 1 if a row misses its bound.
import {
  failuresOnly,
  noGain,
  type Scenario,
  simulate,
  thirtyNights,
  trueGain,
} from "../../../skill-improver/test/gate-simulation.js";

interface Row {
  name: string;
  scenario: Scenario;
  atMost?: number;
  atLeast?: number;
}

const rows: Row[] = [
  { name: "No gain, one run", scenario: noGain, atMost: 0.05 },
  { name: "No gain, 30 nightly finalists on one holdout", scenario: thirtyNights, atMost: 0.05 },
  { name: "No gain, feedback reports only failures", scenario: failuresOnly, atMost: 0.05 },
  {
    name: "25% fixed, 5% broken, 100 held out",
    scenario: trueGain(0.25, 0.05, 100),
    atLeast: 0.85,
  },
  { name: "30% fixed, 5% broken, 100 held out", scenario: trueGain(0.3, 0.05, 100) },
  { name: "35% fixed, 5% broken, 66 held out", scenario: trueGain(0.35, 0.05, 66) },
  { name: "50% fixed, 5% broken, 100 held out", scenario: trueGain(0.5, 0.05, 100) },
];

const runs = Number(process.argv[2] ?? 1000);
console.log("| History | Passed the gate | Mean calls |\n|---|---|---|");
for (const { name, scenario, atMost = 1, atLeast = 0 } of rows) {
  const { passed, meanCalls } = await simulate(scenario, runs);
  console.log(`| ${name} | ${passed} of ${runs} | ${Math.round(meanCalls)} |`);
  if (passed > atMost * runs || passed < atLeast * runs) process.exitCode = 1;
}
