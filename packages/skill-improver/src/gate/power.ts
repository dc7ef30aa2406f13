/** The level of one try. Five tries on a holdout keep a whole history under 5%. */
export const ALPHA = 0.01;
/** Seven fixed and none broken is the least that passes. */
export const FEWEST_FLIPS = Math.ceil(-Math.log2(ALPHA));

const Z_ALPHA = 2.326;
const Z_POWER = { likely: 0.842 /* 80% */, sure: 1.645 /* 95% */ };
/** The share of cases that a good change still breaks, where none has been measured. */
const USUALLY_BROKEN = 0.05;
const SMALLEST_SAMPLE = 40;

/** The paired cases that show a gain, by Connor's (1987) formula and a continuity correction. */
export function casesToDetect(
  gain: number,
  broken = USUALLY_BROKEN,
  power: keyof typeof Z_POWER = "likely",
): number {
  if (gain <= 0) return Number.POSITIVE_INFINITY;
  const flips = Math.min(1, gain + 2 * broken);
  const spread = Z_ALPHA * Math.sqrt(flips) + Z_POWER[power] * Math.sqrt(flips - gain ** 2);
  return Math.ceil((spread / gain) ** 2 + 1.5 / gain);
}

/** The smallest gain, in points, that so many cases show four times in five, if there is one. */
export function detectablePoints(cases: number): number | undefined {
  const points = Array.from({ length: 100 }, (_, index) => index + 1);
  return points.find((gain) => casesToDetect(gain / 100) <= cases);
}

/** The sample beyond which more calls add little, for a change that gains at least this much. */
export function ampleSample(leastGain: number): number {
  return Math.max(SMALLEST_SAMPLE, casesToDetect(leastGain, 2 * USUALLY_BROKEN, "sure"));
}
