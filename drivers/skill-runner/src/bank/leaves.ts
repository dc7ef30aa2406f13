/** A scalar inside a JSON value, and the keys and indexes that lead to it. */
export interface Leaf {
  path: (string | number)[];
  value: unknown;
}

export function leavesOf(value: unknown, path: Leaf["path"] = []): Leaf[] {
  if (typeof value !== "object" || value === null) return [{ path, value }];
  if (Array.isArray(value)) return value.flatMap((item, i) => leavesOf(item, [...path, i]));
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
}

/** An input's values as one text. Its keys are the same in every row, so they say nothing. */
export function textOf(input: unknown): string {
  return leavesOf(input)
    .map(({ value }) => value ?? "")
    .join("\n");
}

/** Names a field whatever its place in a list: `plan[2].want` and `plan[0].want` are one field. */
export function fieldOf(path: Leaf["path"]): string {
  return path.filter((step) => typeof step === "string").join("\0");
}
