/** One-sided, at 5%. */
const Z_ALPHA = 1.645;
/** For a power of 80%. */
const Z_POWER = 0.842;
/** On a handful of cases the normal approximation fails, even with the correction. */
const FEWEST_CASES = 10;

/** Paired cases: how many only the twin passes, and how many only the original. */
export interface Flips {
  cases: number;
  fixed: number;
  broken: number;
}

/**
 * Whether the twin is shown to be less than `margin`, a share, below the original. This is
 * Tango's (1998) score test for paired proportions. Half a case is taken off as a continuity
 * correction, without which it errs more than 5% of the time on small samples.
 */
export function isNonInferior({ cases, fixed, broken }: Flips, margin: number): boolean {
  if (cases < FEWEST_CASES) return false;
  // The likeliest share of fixed cases, were the twin exactly `margin` behind, solves a quadratic.
  const a = 2 * cases;
  const b = (2 * cases + fixed - broken) * margin - fixed - broken;
  const c = -fixed * margin * (1 - margin);
  const likeliest = (Math.sqrt(b ** 2 - 4 * a * c) - b) / (2 * a);
  const variance = cases * (2 * likeliest + margin * (1 - margin));
  return (fixed - broken + cases * margin - 0.5) / Math.sqrt(variance) >= Z_ALPHA;
}

/** The cases on which a twin passes four times in five, given the shares that it fixes and breaks. */
export function casesToPass(fixed: number, broken: number, margin: number): number {
  const room = fixed - broken + margin;
  const flips = Math.min(1, 2 * Math.min(fixed, broken) + Math.max(margin, fixed - broken));
  const cases = (flips * (Z_ALPHA + Z_POWER) ** 2) / room ** 2 + 1 / room;
  return Math.max(FEWEST_CASES, Math.ceil(cases));
}
