import { plainText, shingles } from "../gate/shingles.js";

/** Dice's coefficient of a short sentence and the same sentence with a typo or two. */
const SIMILAR = 0.7;
/** The share of one text that another must hold to count as quoting it. */
const QUOTED = 0.9;
/** A text of fewer bytes, such as "yes", occurs in others by chance. */
const SHORTEST_QUOTE = 20;

/**
 * Returns a test of whether a value repeats one of `inputs`: but for case, punctuation, key order
 * or a few typos, inside a longer text, or as an excerpt. It casts a wider net than the split's
 * families do, because a run left out costs little and a leak voids the gate.
 */
export function nearDuplicatesOf(inputs: unknown[]): (value: unknown) => boolean {
  const texts = new Set(inputs.map(plainText));
  const known = [...texts].map((text) => ({ text, own: 0, shared: 0 }));
  const holders = new Map<number, typeof known>();
  for (const input of known) {
    for (const shingle of shingles(input.text)) {
      const list = holders.get(shingle);
      if (list) list.push(input);
      else holders.set(shingle, [input]);
    }
  }

  // What most inputs share is their template, and would make every input a duplicate of the rest.
  const isTemplate = (list: typeof known) => list.length > Math.max(2, known.length / 2);
  for (const list of holders.values()) {
    if (!isTemplate(list)) for (const input of list) input.own++;
  }

  return (value) => {
    const text = plainText(value);
    if (texts.has(text)) return true;
    for (const input of known) input.shared = 0;
    let own = 0;
    for (const shingle of shingles(text)) {
      const list = holders.get(shingle) ?? [];
      if (isTemplate(list)) continue;
      own++;
      for (const input of list) input.shared++;
    }
    return known.some(
      (input) =>
        input.shared > 0 &&
        (2 * input.shared >= SIMILAR * (input.own + own) ||
          (input.shared >= QUOTED * input.own && Buffer.byteLength(input.text) >= SHORTEST_QUOTE) ||
          (input.shared >= QUOTED * own && own >= SHORTEST_QUOTE)),
    );
  };
}
