/** Each feature is taken to have been seen this often more, evenly over the classes. */
const SMOOTHING = 2;

/**
 * How many rows have each feature, and its weight: more for being rare (IDF), and more for keeping
 * to few classes, so that a rare word that says nothing of the label does not choose the examples.
 */
export function weighFeatures(idsByRow: Int32Array[], classes: string[], slots: number) {
  const byClass = new Map<string | undefined, Int32Array[]>();
  idsByRow.forEach((ids, row) => {
    const rows = byClass.get(classes[row]) ?? [];
    rows.push(ids);
    byClass.set(classes[row], rows);
  });

  const counts = new Int32Array(slots);
  const inClass = new Int32Array(slots);
  // The sum over the classes of the square of the feature's count in each.
  const squares = new Float32Array(slots);
  const tally = (id: number) => {
    const before = inClass[id] ?? 0;
    inClass[id] = before + 1;
    counts[id] = (counts[id] ?? 0) + 1;
    squares[id] = (squares[id] ?? 0) + 2 * before + 1;
  };
  const forget = (id: number) => {
    inClass[id] = 0;
  };
  for (const rows of byClass.values()) {
    for (const ids of rows) ids.forEach(tally);
    for (const ids of rows) ids.forEach(forget);
  }

  const worth = new Float32Array(slots);
  for (let id = 0; id < slots; id++) {
    const count = counts[id] ?? 0;
    if (count === 0) continue;
    const idf = 1 + Math.log((1 + idsByRow.length) / (1 + count));
    const smoothed = (squares[id] ?? 0) + (SMOOTHING * (2 * count + SMOOTHING)) / byClass.size;
    const purity = Math.sqrt(smoothed) / (count + SMOOTHING);
    worth[id] = Math.sqrt(idf * purity);
  }
  return { counts, worth };
}
