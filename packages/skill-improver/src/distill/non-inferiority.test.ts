import { expect, test } from "vitest";
import { casesToPass, isNonInferior } from "./non-inferiority.js";

const RUNS = 4000;
/** Two standard errors of a rate of 5%. */
const SAMPLING_ERROR = 2 * Math.sqrt((0.05 * 0.95) / RUNS);

/** The share of seeded holdouts that pass, for a twin that truly fixes and breaks these shares. */
function passRate(cases: number, fixes: number, breaks: number, margin: number): number {
  let state = 7;
  let passes = 0;
  for (let run = 0; run < RUNS; run++) {
    const flips = { cases, fixed: 0, broken: 0 };
    for (let at = 0; at < cases; at++) {
      state = (state * 48271) % 2147483647;
      const draw = state / 2147483647;
      if (draw < fixes) flips.fixed++;
      else if (draw < fixes + breaks) flips.broken++;
    }
    if (isNonInferior(flips, margin)) passes++;
  }
  return passes / RUNS;
}

test.each([0.02, 0.05, 0.1, 0.2])(
  "a twin exactly %s behind passes one run in twenty at most",
  (margin) => {
    const rates = [10, 30, 60, 100, 300].flatMap((cases) =>
      [0, 0.03, 0.15].map((fixes) => passRate(cases, fixes, fixes + margin, margin)),
    );
    expect(Math.max(...rates)).toBeLessThanOrEqual(0.05 + SAMPLING_ERROR);
    expect(Math.max(...rates)).toBeGreaterThan(0.025);
  },
);

test.each([
  [0.03, 0.03, 0.05],
  [0.1, 0.1, 0.1],
  [0, 0.02, 0.05],
  [0.15, 0.05, 0.05],
])("the number of cases asked for is enough (fixes %s, breaks %s, margin %s)", (...truth) => {
  expect(passRate(casesToPass(...truth), ...truth)).toBeGreaterThan(0.75);
});

test("a perfect tie is no proof on few cases", () => {
  const passes = (cases: number) => isNonInferior({ cases, fixed: 0, broken: 0 }, 0.05);
  expect([0, 1, 69, 70].map(passes)).toEqual([false, false, false, true]);
});
