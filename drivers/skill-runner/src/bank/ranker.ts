import type { Label } from "./labels.js";
import { fitRidge } from "./ridge.js";
import { createTextIndex, highest, type Vector } from "./text-index.js";

/** Up to this size one classifier is fitted to the whole bank. */
const WHOLE_BANK = 500;
/** Past it, each input gets a classifier of its own, fitted to this many rows near it. */
const NEIGHBOURS = 48;
/** The classifier's weight beside the cosine, which is scaled so that the nearest row has 1. */
const LABEL_WEIGHT = 4;

/** Gives the numbers of the `count` rows most useful for a text, best first. */
export function createRanker(texts: string[], labels: Label[]) {
  const index = createTextIndex(texts);

  function neighbourhood(rows: number[]) {
    const vectors = rows.flatMap((row) => index.rows[row] ?? []);
    const gram = () => vectors.map((vector, i) => index.cosines(vector, vectors.slice(0, i + 1)));
    return { rows, vectors, votesFor: labels.length > 0 ? fitRidge(gram()) : undefined };
  }

  const whole = texts.length <= WHOLE_BANK ? neighbourhood([...texts.keys()]) : undefined;
  const around = (vector: Vector, count: number) =>
    whole ?? neighbourhood(index.nearest(vector, Math.max(NEIGHBOURS, count)));

  return (text: string, count: number): number[] => {
    const vector = index.vectorOf(text);
    const { rows, vectors, votesFor } = around(vector, count);
    const cosines = index.cosines(vector, vectors);
    const fits = labelScores(rows, votesFor?.(cosines), labels);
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
function labelScores(rows: number[], votes: Float64Array | undefined, labels: Label[]) {
  const fits = new Float64Array(rows.length);
  for (const { classes, count } of labels) {
    const totals = new Float64Array(count);
    rows.forEach((row, i) => {
      const id = classes[row] ?? 0;
      totals[id] = (totals[id] ?? 0) + (votes?.[i] ?? 0);
    });
    rows.forEach((row, i) => {
      fits[i] = (fits[i] ?? 0) + (totals[classes[row] ?? 0] ?? 0);
    });
  }
  return fits;
}
