/** Groups in order of first appearance. `Map.groupBy` needs Node 21. */
export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function largestGroups<T>(items: T[], keyOf: (item: T) => string, limit: number) {
  return [...groupBy(items, keyOf)].sort(([, a], [, b]) => b.length - a.length).slice(0, limit);
}
