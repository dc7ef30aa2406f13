const tokens = /(?<key>"(?:[^"\\]|\\.)*"):|"(?:[^"\\]|\\.)*"?|[{},]/g;

/**
 * If the unfinished JSON `text` repeats a key, gives the text up to there with that object closed.
 * No grammar of a practical size can forbid repeats among many keys, and a model that repeats one
 * has nothing more to say: left alone, it would loop until it was cut off.
 */
export function closeAtRepeatedKey(text: string): string | undefined {
  const openObjects: Set<string>[] = [];
  let lastComma = 0;
  for (const { 0: token, index, groups } of text.matchAll(tokens)) {
    if (token === "{") openObjects.push(new Set());
    else if (token === "}") openObjects.pop();
    else if (token === ",") lastComma = index;
    else if (groups?.key) {
      if (openObjects.at(-1)?.has(groups.key)) return `${text.slice(0, lastComma)}}`;
      openObjects.at(-1)?.add(groups.key);
    }
  }
  return undefined;
}
