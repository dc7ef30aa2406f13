import type { Clues } from "./clues.js";
import type { Span } from "./sentence.js";

const SLOTS = 2 ** 20;
const RATE = 0.1;
const DROPOUT = 0.3;
/** How far a right span must lead in training. Without it the tagger leaves out rare values. */
const MARGIN = 5;
/** Most gradients are smaller than this, and skipping them saves most of the work. */
const NEGLIGIBLE = 1e-3;

/**
 * A semi-Markov conditional random field (Sarawagi and Cohen, 2004): it scores whole spans, and a
 * token in no span scores 0. Each feature has a weight for every field and one that all share, so
 * what marks the edge of a value is learnt once.
 */
export function createTagger() {
  const weights = new Float32Array(SLOTS);
  let seed = 1;
  const kept = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647 >= DROPOUT;
  };

  /** One score for each candidate and field, candidate by candidate. */
  function score({ fields, groups, candidates }: Clues, scale = 1): Float64Array {
    const width = fields.length;
    const ofGroups = new Float64Array(groups.length * width);
    groups.forEach((features, group) => {
      for (let f = 0; f < width; f++) {
        const offset = 1 + (fields[f] ?? 0);
        let sum = 0;
        for (let i = 0; i < features.length; i++) {
          const feature = features[i] ?? 0;
          sum += weights[feature & (SLOTS - 1)] ?? 0;
          sum += weights[(feature + offset) & (SLOTS - 1)] ?? 0;
        }
        ofGroups[group * width + f] = sum * scale;
      }
    });
    const scores = new Float64Array(candidates.length * width);
    candidates.forEach(({ uses }, candidate) => {
      for (const group of uses) addRow(scores, candidate, ofGroups, group, width);
    });
    return scores;
  }

  const squares = new Float32Array(SLOTS).fill(0.1);
  /** AdaGrad. */
  function nudge(features: Int32Array, offset: number, gradient: number) {
    // Written so that a gradient that overflowed to NaN is skipped too.
    if (!(Math.abs(gradient) > NEGLIGIBLE)) return;
    for (const feature of features) {
      const slot = (feature + offset) & (SLOTS - 1);
      const sum = (squares[slot] ?? 0) + gradient * gradient;
      squares[slot] = sum;
      weights[slot] = (weights[slot] ?? 0) + (RATE * gradient) / Math.sqrt(sum);
    }
  }

  /** One step toward `spans`, with some features hidden so that it leans on none of them. */
  function learn(clues: Clues, spans: Span[]) {
    const { fields, candidates } = clues;
    const width = fields.length;
    const groups = clues.groups.map((features) => features.filter(kept));
    const right = spans.map(({ start, end, field }) => {
      const candidate = candidates.findIndex((one) => one.start === start && one.end === end);
      return candidate * width + fields.indexOf(field);
    });
    const scores = score({ ...clues, groups }, 1 / (1 - DROPOUT));
    for (const at of right) scores[at] = (scores[at] ?? 0) - MARGIN;
    const errors = probabilities(clues, scores).map((p) => -p);
    for (const at of right) errors[at] = (errors[at] ?? 0) + 1;

    const ofGroups = new Float64Array(groups.length * width);
    candidates.forEach(({ uses }, candidate) => {
      for (const group of uses) addRow(ofGroups, group, errors, candidate, width);
    });
    groups.forEach((features, group) => {
      let shared = 0;
      fields.forEach((field, f) => {
        const gradient = ofGroups[group * width + f] ?? 0;
        shared += gradient;
        nudge(features, 1 + field, gradient);
      });
      nudge(features, 0, shared);
    });
  }

  return { score, learn };
}

function addRow(to: Float64Array, toRow: number, from: Float64Array, row: number, width: number) {
  for (let f = 0; f < width; f++) {
    to[toRow * width + f] = (to[toRow * width + f] ?? 0) + (from[row * width + f] ?? 0);
  }
}

/** The chance of each candidate being each field's value, by the forward-backward algorithm. */
function probabilities({ length, fields, candidates }: Clues, scores: Float64Array): Float64Array {
  const width = fields.length;
  const odds = scores.map(Math.exp);
  const steps = candidates.map(({ start, end }, candidate) => {
    let sum = end - start === 1 ? 1 : 0;
    for (let f = 0; f < width; f++) sum += odds[candidate * width + f] ?? 0;
    return { start, end, sum };
  });

  const before = new Float64Array(length + 1).fill(1, 0, 1);
  const after = new Float64Array(length + 1).fill(1, length);
  for (const { start, end, sum } of steps) {
    before[end] = (before[end] ?? 0) + (before[start] ?? 0) * sum;
  }
  for (const { start, end, sum } of steps.toReversed()) {
    after[start] = (after[start] ?? 0) + (after[end] ?? 0) * sum;
  }
  steps.forEach(({ start, end }, candidate) => {
    const share = ((before[start] ?? 0) * (after[end] ?? 0)) / (after[0] ?? 1);
    for (let at = candidate * width; at < (candidate + 1) * width; at++) {
      odds[at] = (odds[at] ?? 0) * share;
    }
  });
  return odds;
}
