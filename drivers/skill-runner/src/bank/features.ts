import { hashOf, mix, SEED, spread } from "./hash.js";

const CJK = String.raw`\u3040-\u30ff\u3400-\u9fff`;
/** A word or a symbol. Chinese and Japanese have no spaces, so each character is a word. */
export const TOKEN = new RegExp(String.raw`(?:(?![${CJK}])[\p{L}\p{M}\p{N}])+|[^\s]`, "gu");

/** A feature's kind is the low two bits of its hash. */
const [WORD, GRAM, BIGRAM, PAIR] = [0, 1, 2, 3];
/** Each kind's share of the similarity of two texts. */
export const SHARES = [0.25, 0.5, 0.125, 0.125];

const PAIR_WINDOW = 4;
const STEM_LENGTH = 4;
const LONGEST_WORD = 32;

/** How much of a text is read: `chars` of it for words, the first `detail` for the other kinds. */
export interface Reach {
  chars: number;
  detail: number;
}

/** Hashes of a text's words, their 2- to 5-grams, adjacent words, and pairs of nearby stems. */
export function featuresOf(text: string, reach: Reach): number[] {
  const words = text.slice(0, reach.chars).normalize("NFKC").toLowerCase().match(TOKEN) ?? [];
  const features: number[] = [];
  const add = (kind: number, hash: number) => features.push((spread(hash) << 2) | kind);
  const stems: number[] = [];
  let previous = SEED;
  let read = 0;

  for (const word of words) {
    if (/^\p{P}/u.test(word)) continue;
    const hash = hashOf(word);
    add(WORD, hash);
    if (read > reach.detail) continue;
    read += word.length + 1;

    const padded = ` ${word.slice(0, LONGEST_WORD)} `;
    for (let from = 0; from < padded.length - 1; from++) {
      let gram = mix(SEED, padded.charCodeAt(from));
      for (let to = from + 1; to < Math.min(from + 5, padded.length); to++) {
        gram = mix(gram, padded.charCodeAt(to));
        add(GRAM, gram);
      }
    }
    add(BIGRAM, mix(mix(SEED, previous), hash));
    previous = hash;

    const stem = hashOf(word, Math.min(word.length, STEM_LENGTH));
    for (const earlier of stems) add(PAIR, mix(earlier, stem));
    if (stems.push(mix(SEED, stem)) > PAIR_WINDOW) stems.shift();
  }
  if (read > 0) add(BIGRAM, mix(previous, SEED));
  return features;
}
