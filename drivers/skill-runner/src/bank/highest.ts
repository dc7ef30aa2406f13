/** The positions of the highest scores, best first; the earlier position wins a tie. */
export function highest(scores: Float64Array, count: number): number[] {
  const best: number[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i] ?? 0;
    if (score <= floor) continue;
    best.splice(best.findLastIndex((other) => (scores[other] ?? 0) >= score) + 1, 0, i);
    if (best.length > count) best.pop();
    if (best.length === count) floor = scores[best.at(-1) ?? 0] ?? 0;
  }
  return best;
}
