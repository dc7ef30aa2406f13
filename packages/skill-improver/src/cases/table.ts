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
