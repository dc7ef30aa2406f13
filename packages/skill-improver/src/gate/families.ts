import { digest } from "../json.js";
import { plainText, shingles } from "./shingles.js";

// MinHash with banding (Broder 1997). These numbers decide the split, so changing one moves cases.
const HASHES = 64;
const BAND = 4;
const BUCKET_LIMIT = 16;
/** The Jaccard similarity of a short sentence and the same sentence with a typo. */
const SIMILAR = 0.7;
/** Inputs made from one template all resemble each other. A duplicate stands out from that crowd. */
const CROWD = 6;
const STANDS_OUT = 0.2;

/** A family is an input with its duplicates and near-duplicates, named by a hash of the first. */
export interface Families {
  of(input: unknown): string;
  /** Its own family, and any other that it resembles too. */
  around(input: unknown): string[];
}

interface Member {
  family: string;
  around: string[];
  sketch: Int32Array;
}

/** An input's family depends only on those before it, so later ones never change it. */
export function createFamilies(inputs: unknown[]): Families {
  const members = new Map<string, Member>();
  const buckets = new Map<number, Member[]>();

  function admit(input: unknown): Member {
    const text = plainText(input);
    const id = digest(text);
    const known = members.get(id);
    if (known) return known;

    const sketch = minHash(text);
    const keys = bandKeys(sketch);
    const twins = twinsAmong(new Set(keys.flatMap((key) => buckets.get(key) ?? [])), sketch);
    const family = twins[0]?.family ?? id;
    const around = [family].concat(twins.map((twin) => twin.family));
    const member = { family, around, sketch };
    for (const twin of twins) twin.around.push(family);
    for (const key of keys) {
      const bucket = buckets.get(key) ?? [];
      // Unlike a push or a spread, concat leaves no spare capacity, and most buckets hold one.
      if (bucket.length < BUCKET_LIMIT) buckets.set(key, bucket.concat(member));
    }
    members.set(id, member);
    return member;
  }

  for (const input of inputs) admit(input);
  return { of: (input) => admit(input).family, around: (input) => admit(input).around };
}

/** Nearest first. */
function twinsAmong(neighbours: Set<Member>, sketch: Int32Array): Member[] {
  const ranked = [...neighbours]
    .map((member) => ({ member, similarity: similarity(member.sketch, sketch) }))
    .sort((a, b) => b.similarity - a.similarity);
  const bar = Math.max(SIMILAR, (ranked[CROWD - 1]?.similarity ?? 0) + STANDS_OUT);
  return ranked.filter(({ similarity }) => similarity >= bar).map(({ member }) => member);
}

function similarity(a: Int32Array, b: Int32Array): number {
  let same = 0;
  for (let at = 0; at < HASHES; at++) if (a[at] === b[at]) same++;
  return same / HASHES;
}

function minHash(text: string): Int32Array {
  const hashes = Int32Array.from(shingles(text), mix);
  return new Int32Array(HASHES).map((_, index) => {
    const seed = mix(index + 1);
    let least = 0x7fffffff;
    for (const hash of hashes) least = Math.min(least, mix(hash ^ seed));
    return least;
  });
}

function bandKeys(sketch: Int32Array): number[] {
  return Array.from({ length: HASHES / BAND }, (_, band) =>
    sketch.subarray(band * BAND, (band + 1) * BAND).reduce((key, hash) => mix(key ^ hash), band),
  );
}

/** MurmurHash3's finalizer. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
