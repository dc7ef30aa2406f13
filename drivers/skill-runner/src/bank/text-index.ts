import { weighFeatures } from "./feature-worth.js";
import { featuresOf, type Reach, SHARES } from "./features.js";

/** Characters read over the whole bank. They bound the time to build it, however long its rows. */
const BUDGET = { chars: 3_000_000, detail: 600_000 };
const MAX_REACH = { chars: 20_000, detail: 2_000 };

/** A TF-IDF vector of length 1. */
export interface Vector {
  ids: Int32Array;
  weights: Float32Array;
}

/** `classes` names the class of each text; all alike when there are no labels. */
export function createTextIndex(texts: string[], classes: string[]) {
  const reach: Reach = {
    chars: Math.min(MAX_REACH.chars, BUDGET.chars / texts.length),
    detail: Math.min(MAX_REACH.detail, BUDGET.detail / texts.length),
  };
  const size = texts.reduce((sum, text) => sum + Math.min(text.length, reach.chars), 0);
  // Features are hashed into slots, with room enough that few of them share one.
  const slots = 2 ** Math.min(19, Math.ceil(Math.log2(16 * size + 256)));
  const scratch = new Int32Array(slots);
  function clear(ids: ArrayLike<number>) {
    for (let i = 0; i < ids.length; i++) scratch[ids[i] ?? 0] = 0;
  }

  function idsOf(text: string): Int32Array {
    const ids: number[] = [];
    for (const feature of featuresOf(text, reach)) {
      const id = feature & (slots - 1);
      if (!scratch[id]) ids.push(id);
      scratch[id] = 1;
    }
    clear(ids);
    return new Int32Array(ids);
  }

  const idsByRow = texts.map(idsOf);
  const { counts, worth } = weighFeatures(idsByRow, classes, slots);
  const countOf = (id: number) => counts[id] ?? 0;

  function weigh(ids: Int32Array): Vector {
    const weights = new Float32Array(ids.length);
    const squares = [0, 0, 0, 0];
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] ?? 0;
      const weight = worth[id] ?? 0;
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

    /** The cosine with every row. Past `maxPostings`, the commonest features are left out. */
    cosines({ ids, weights }: Vector, maxPostings = Number.POSITIVE_INFINITY): Float64Array {
      const scores = new Float64Array(rows.length);
      // Count and position in one number, since a sort with no comparator is several times quicker.
      const rarestFirst = new Float64Array(ids).map((id, i) => countOf(id) * ids.length + i).sort();
      let read = 0;
      for (const key of rarestFirst) {
        const i = key % ids.length;
        read += countOf(ids[i] ?? 0);
        if (read > maxPostings) break;
        postings.addTo(scores, ids[i] ?? 0, weights[i] ?? 0);
      }
      return scores;
    },

    /** Each vector's cosines with itself and those before it. Only shared features cost time. */
    gram(vectors: Vector[]): Float64Array[] {
      // The entries that have a feature form a chain, whose latest link is kept in scratch.
      const size = vectors.reduce((sum, { ids }) => sum + ids.length, 1);
      const [earlier, owners] = [new Int32Array(size), new Int32Array(size)];
      const values = new Float32Array(size);
      let entry = 0;
      const gram = vectors.map(({ ids, weights }, row) => {
        const cosines = new Float64Array(row + 1);
        for (let i = 0; i < ids.length; i++) {
          const id = ids[i] ?? 0;
          const weight = weights[i] ?? 0;
          earlier[++entry] = scratch[id] ?? 0;
          owners[entry] = row;
          values[entry] = weight;
          scratch[id] = entry;
          for (let link = entry; link > 0; link = earlier[link] ?? 0) {
            const other = owners[link] ?? 0;
            cosines[other] = (cosines[other] ?? 0) + weight * (values[link] ?? 0);
          }
        }
        return cosines;
      });
      for (const { ids } of vectors) clear(ids);
      return gram;
    },
  };
}

/** For each feature, the rows that have it, laid end to end. */
function invert(vectors: Vector[], counts: Int32Array) {
  // Each feature's entries are filled from the back, which leaves `starts` at their start.
  const starts = new Int32Array(counts.length);
  let total = 0;
  for (let id = 0; id < counts.length; id++) {
    total += counts[id] ?? 0;
    starts[id] = total;
  }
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
    addTo(scores: Float64Array, id: number, weight: number) {
      const start = starts[id] ?? 0;
      for (let at = start, end = start + (counts[id] ?? 0); at < end; at++) {
        const row = rows[at] ?? 0;
        scores[row] = (scores[row] ?? 0) + weight * (values[at] ?? 0);
      }
    },
  };
}
