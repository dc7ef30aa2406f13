export type Interval = [low: number, high: number];

const Z_95 = 1.959964;

/**
 * The exact one-sided sign test: the chance of `wins` or more in `wins + losses` fair tosses.
 * Cases that did not change carry no evidence, so they are not counted.
 */
export function signTest(wins: number, losses: number): number {
  if (wins === 0) return 1;
  const tosses = wins + losses;
  // In logarithms, because 2 ** -tosses is zero past a thousand tosses.
  let logChance = -tosses * Math.LN2;
  let total = 0;
  for (let lost = 0; lost <= losses; lost++) {
    total += Math.exp(logChance);
    logChance += Math.log((tosses - lost) / (lost + 1));
  }
  return Math.min(1, total);
}

/** Wilson's 95% interval for a pass rate. Unlike the normal one, it holds near 0 and 1. */
export function passRateInterval(passed: number, cases: number): Interval {
  if (cases === 0) return [0, 1];
  const z2 = Z_95 ** 2;
  const centre = (passed + z2 / 2) / (cases + z2);
  const half = (Z_95 * Math.sqrt((passed * (cases - passed)) / cases + z2 / 4)) / (cases + z2);
  return [passed === 0 ? 0 : centre - half, passed === cases ? 1 : centre + half];
}

/**
 * A 95% interval for the change in pass rate on paired cases. One imagined fix and one imagined
 * break keep its coverage on small samples (Bonett and Price's adjusted Wald interval).
 */
export function gainInterval(fixed: number, broken: number, cases: number): Interval {
  const up = (fixed + 1) / (cases + 2);
  const down = (broken + 1) / (cases + 2);
  const half = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / (cases + 2));
  return [Math.max(-1, up - down - half), Math.min(1, up - down + half)];
}

export interface Tally {
  passed: number;
  failed: number;
}

/** Fisher's exact one-sided test: the chance that so many of the failures fall in `after`. */
export function fisherTest(before: Tally, after: Tally): number {
  const passed = before.passed + after.passed;
  const failed = before.failed + after.failed;
  const drawn = after.passed + after.failed;
  const logFactorials = [0];
  for (let n = 1; n <= passed + failed; n++)
    logFactorials.push((logFactorials[n - 1] ?? 0) + Math.log(n));
  const logFactorial = (n: number) => logFactorials[n] ?? 0;
  const logChoose = (n: number, k: number) =>
    logFactorial(n) - logFactorial(k) - logFactorial(n - k);

  let total = 0;
  for (let k = after.failed; k <= Math.min(failed, drawn); k++) {
    total += Math.exp(
      logChoose(failed, k) + logChoose(passed, drawn - k) - logChoose(passed + failed, drawn),
    );
  }
  return Math.min(1, total);
}
