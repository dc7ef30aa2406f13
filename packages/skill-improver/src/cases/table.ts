/** A cases file before its columns have a meaning. A JSONL file's keys are its columns. */
export interface Table {
  columns: string[];
  rows: { place: string; cells: unknown[] }[];
  /** In a CSV file every cell is text, and the skill's schemas give it a type. */
  untyped: boolean;
}

/** Makes `Must Pass`, `must_pass` and `mustPass` one name. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** Makes `Card arrival` and `card_arrival` one label. `A-` and `A`, or `-1` and `1`, stay two. */
export function foldLabel(label: string): string {
  return label
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ");
}
