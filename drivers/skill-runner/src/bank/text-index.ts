import { featuresOf, type Reach, SHARES } from "./features.js";

/** Characters read over the whole bank. They bound the time to build it, however long its rows. */
const BUDGET = { chars: 3_000_000, detail: 600_000 };
const MAX_REACH = { chars: 20_000, detail: 2_000 };
/** Postings read for one search. The commonest features, which say least, are left out past it. */
const MAX_POSTINGS = 100_000;

/** A TF-IDF vector of length 1. */
export interface Vector {
  ids: Int32Array;
  weights: Float32Array;
}

export type TextIndex = ReturnType<typeof createTextIndex>;

export function createTextIndex(texts: string[]) {
  const reach: Reach = {
    chars: Math.min(MAX_REACH.chars, BUDGET.chars / texts.length),
    detail: Math.min(MAX_REACH.detail, BUDGET.detail / texts.length),
  };
  const size = texts.reduce((sum, text) => sum + Math.min(text.length, reach.chars), 0);
  // Features are hashed into slots, with room enough that few of them share one.
  const slots = 2 ** Math.min(20, Math.ceil(Math.log2(16 * size + 256)));
  const scratch = new Float32Array(slots);

  function idsOf(text: string): Int32Array {
    const ids: number[] = [];
    for (const feature of featuresOf(text, reach)) {
      const id = feature & (slots - 1);
      if (!scratch[id]) ids.push(id);
      scratch[id] = 1;
    }
    for (const id of ids) scratch[id] = 0;
    return new Int32Array(ids);
  }

  const idsByRow = texts.map(idsOf);
  const counts = new Int32Array(slots);
  for (const ids of idsByRow) for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  const countOf = (id: number) => counts[id] ?? 0;
  const idf = Float32Array.from({ length: texts.length + 1 }, (_, count) =>
    count ? 1 + Math.log((1 + texts.length) / (1 + count)) : 0,
  );

  function weigh(ids: Int32Array): Vector {
    const weights = new Float32Array(ids.length);
    const squares = [0, 0, 0, 0];
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] ?? 0;
      const weight = idf[countOf(id)] ?? 0;
      weights[i] = weight;
      squares[id & 3] = (squares[id & 3] ?? 0) + weight * weight;
    }
    const scales = squares.map((sum, kind) => (sum ? Math.sqrt((SHARES[kind] ?? 0) / sum) : 0));
    for (let i = 0; i < ids.length; i++) {
      weights[i] = (weights[i] ?? 0) * (scales[(ids[i] ?? 0) & 3] ?? 0);
    }
    return { ids, weights };
  }

  const rows = idsByRow.map(weigh);
  const postings = invert(rows, counts);

  return {
    rows,
    vectorOf: (text: string) => weigh(idsOf(text)),

    /** The cosine of `vector` with each of `others`. */
    cosines({ ids, weights }: Vector, others: Vector[]): Float64Array {
      for (let i = 0; i < ids.length; i++) scratch[ids[i] ?? 0] = weights[i] ?? 0;
      const result = new Float64Array(others.length);
      others.forEach((other, i) => {
        result[i] = dot(other, scratch);
      });
      for (const id of ids) scratch[id] = 0;
      return result;
    },

    /** The numbers of the `count` rows that are nearest by the vector's rarer features. */
    nearest({ ids, weights }: Vector, count: number): number[] {
      const rarestFirst = [...ids.keys()].sort(
        (a, b) => countOf(ids[a] ?? 0) - countOf(ids[b] ?? 0),
      );
      const scores = new Float32Array(rows.length);
      let read = 0;
      for (const i of rarestFirst) {
        if (read > MAX_POSTINGS) break;
        read += countOf(ids[i] ?? 0);
        postings.addTo(scores, ids[i] ?? 0, weights[i] ?? 0);
      }
      return highest(scores, count);
    },
  };
}

function dot({ ids, weights }: Vector, dense: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) sum += (weights[i] ?? 0) * (dense[ids[i] ?? 0] ?? 0);
  return sum;
}

/** For each feature, the rows that have it, laid end to end. */
function invert(vectors: Vector[], counts: Int32Array) {
  let total = 0;
  const starts = counts.map((count) => (total += count));
  const rows = new Int32Array(total);
  const values = new Float32Array(total);
  vectors.forEach(({ ids, weights }, row) => {
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] ?? 0;
      const at = (starts[id] ?? 0) - 1;
      starts[id] = at;
      rows[at] = row;
      values[at] = weights[i] ?? 0;
    }
  });

  return {
    addTo(scores: Float32Array, id: number, weight: number) {
      const start = starts[id] ?? 0;
      for (let at = start, end = start + (counts[id] ?? 0); at < end; at++) {
        const row = rows[at] ?? 0;
        scores[row] = (scores[row] ?? 0) + weight * (values[at] ?? 0);
      }
    },
  };
}

/** The positions of the highest scores, best first; the earlier position wins a tie. */
export function highest(scores: ArrayLike<number>, count: number): number[] {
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
