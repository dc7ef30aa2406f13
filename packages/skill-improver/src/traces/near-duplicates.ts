/** Five bytes of UTF-8 are about one English word, or two Chinese characters. */
const SHINGLE_BYTES = 5;
/** Dice's coefficient of a short sentence and the same sentence with a typo or two. */
const SIMILAR = 0.7;
/** The share of one text that another must hold to count as quoting it. */
const QUOTED = 0.9;
/** A shorter text, such as "yes", occurs in others by chance. */
const SHORTEST_QUOTE = 20;

/**
 * Returns a test of whether a value repeats one of `inputs`: but for case, punctuation, key order
 * or a few typos, inside a longer text, or as an excerpt. It does not see paraphrases.
 */
export function nearDuplicatesOf(inputs: unknown[]): (value: unknown) => boolean {
  const texts = new Set(inputs.map(normalize));
  const holders = new Map<number, Known[]>();
  for (const text of texts) {
    const known = { bytes: Buffer.byteLength(text), distinctive: 0 };
    for (const shingle of shinglesOf(text)) {
      const list = holders.get(shingle);
      if (list) list.push(known);
      else holders.set(shingle, [known]);
    }
  }

  // What most inputs share is their template, and would make every input a duplicate of the rest.
  const isTemplate = (list: Known[]) => list.length > Math.max(2, texts.size / 2);
  for (const list of holders.values()) {
    if (!isTemplate(list)) for (const known of list) known.distinctive++;
  }

  return (value) => {
    const text = normalize(value);
    if (texts.has(text)) return true;
    const overlaps = new Map<Known, number>();
    let distinctive = 0;
    for (const shingle of shinglesOf(text)) {
      const list = holders.get(shingle) ?? [];
      if (isTemplate(list)) continue;
      distinctive++;
      for (const known of list) overlaps.set(known, (overlaps.get(known) ?? 0) + 1);
    }
    return [...overlaps].some(
      ([known, shared]) =>
        2 * shared >= SIMILAR * (known.distinctive + distinctive) ||
        (known.bytes >= SHORTEST_QUOTE && shared >= QUOTED * known.distinctive) ||
        (distinctive >= SHORTEST_QUOTE && shared >= QUOTED * distinctive),
    );
  };
}

interface Known {
  bytes: number;
  /** How many of its shingles are not part of the template. */
  distinctive: number;
}

/** A value's words in lower case. Keys are left out: a bare string may fill an object's field. */
function normalize(value: unknown): string {
  if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return entries
      .map(([, field]) => normalize(field))
      .filter(Boolean)
      .join(" ");
  }
  const text = String(value ?? "")
    .normalize("NFKC")
    .toLowerCase();
  return text.replace(/[\p{P}\p{Z}\p{C}]+/gu, " ").trim();
}

function shinglesOf(text: string): Set<number> {
  const bytes = Buffer.from(` ${text} `);
  const shingles = new Set<number>();
  for (let start = 0; start + SHINGLE_BYTES <= bytes.length; start++) {
    shingles.add(bytes.readUIntLE(start, SHINGLE_BYTES));
  }
  return shingles;
}
