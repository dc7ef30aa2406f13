const k1 = 1.5;
const b = 0.75;

const termsOf = (text: string) =>
  text.toLowerCase().match(/\p{sc=Han}|[^\p{sc=Han}\p{P}\s]+/gu) ?? [];

/** Okapi BM25 over words and single Han characters. Ranks `items`, best first. */
export function bm25<Item>(
  items: Item[],
  textOf: (item: Item) => string,
): (query: string) => Item[] {
  const documents = items.map((item) => ({ item, terms: termsOf(textOf(item)) as string[] }));
  const meanLength = documents.reduce((sum, { terms }) => sum + terms.length, 0) / items.length;

  return (query) => {
    const weighted = termsOf(query).map((term) => {
      const holders = documents.filter(({ terms }) => terms.includes(term)).length;
      return { term, idf: Math.log(1 + (items.length - holders + 0.5) / (holders + 0.5)) };
    });
    const score = (terms: string[]) =>
      weighted.reduce((sum, { term, idf }) => {
        const count = terms.filter((other) => other === term).length;
        return (
          sum + (idf * count * (k1 + 1)) / (count + k1 * (1 - b + (b * terms.length) / meanLength))
        );
      }, 0);
    return documents
      .map(({ item, terms }) => ({ item, score: score(terms) }))
      .sort((first, second) => second.score - first.score)
      .map(({ item }) => item);
  };
}
