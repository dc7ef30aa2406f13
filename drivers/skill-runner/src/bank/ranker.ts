import { highest } from "./highest.js";
import { classOf, type Label } from "./labels.js";
import { fitRidge } from "./ridge.js";
import { createTextIndex, type Vector } from "./text-index.js";

/** Up to this size one classifier is fitted to the whole bank. */
const WHOLE_BANK = 400;
/** Past it, each input gets a classifier of its own, fitted to this many rows near it. */
const NEIGHBOURS = 32;
/** Index entries read to find those rows. */
const MAX_POSTINGS = 15_000;
/** The classifier's weight beside the cosine, which is scaled so that the nearest row has 1. */
const LABEL_WEIGHT = 4;

/** Gives the numbers of the `count` rows most useful for a text, best first. */
export function createRanker(texts: string[], labels: Label[]) {
  const index = createTextIndex(
    texts,
    texts.map((_, row) => classOf(labels, row)),
  );
  const everyRow = [...texts.keys()];
  const classifyAll = texts.length <= WHOLE_BANK && fitRidge(index.gram(index.rows));

  function compare(vector: Vector, count: number) {
    if (classifyAll) {
      const cosines = index.cosines(vector);
      return { rows: everyRow, cosines, votes: classifyAll(cosines) };
    }
    const rows = highest(index.cosines(vector, MAX_POSTINGS), Math.max(NEIGHBOURS, count));
    const gram = index.gram([...rows.flatMap((row) => index.rows[row] ?? []), vector]);
    const cosines = gram.pop()?.subarray(0, -1) ?? new Float64Array();
    return { rows, cosines, votes: fitRidge(gram)(cosines) };
  }

  return (text: string, count: number): number[] => {
    const { rows, cosines, votes } = compare(index.vectorOf(text), count);
    const fits = labelScores(rows, votes, labels);
    const nearest = Math.max(...cosines) || 1;
    const scores = cosines.map((cosine, i) => cosine / nearest + LABEL_WEIGHT * (fits[i] ?? 0));

    // A small model mostly copies the label that it saw last, so the first place goes to the
    // classifier's own choice, even when a row with another label is much nearer.
    const bestFit = Math.max(...fits);
    const [first = 0] = highest(
      scores.map((score, i) => (fits[i] === bestFit ? score : Number.NEGATIVE_INFINITY)),
      1,
    );
    scores[first] = Number.POSITIVE_INFINITY;
    return highest(scores, count).flatMap((i) => rows[i] ?? []);
  };
}

/** For each row, the classifier's score for that row's class, summed over the labels. */
function labelScores(rows: number[], votes: Float64Array, labels: Label[]) {
  const fits = new Float64Array(rows.length);
  for (const { classes, count } of labels) {
    const totals = new Float64Array(count);
    rows.forEach((row, i) => {
      const id = classes[row] ?? 0;
      totals[id] = (totals[id] ?? 0) + (votes[i] ?? 0);
    });
    rows.forEach((row, i) => {
      fits[i] = (fits[i] ?? 0) + (totals[classes[row] ?? 0] ?? 0);
    });
  }
  return fits;
}
