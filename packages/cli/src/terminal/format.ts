export function percent(rate: number | null): string {
  return rate === null ? "-" : `${Math.round(rate * 100)}%`;
}

export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

/** Any value as one line of at most `width` characters. */
export function oneLine(value: unknown, width = 80): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "-");
  const line = text.replace(/\s+/g, " ");
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

export function table(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  }
  const line = (row: string[]) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

/** "1 case", "1,200 cases". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A titled list, cut to `limit` items; nothing if it is empty. */
export function section(title: string, items: string[], limit = 8): string[] {
  if (items.length === 0) return [];
  const more = items.length > limit ? [`and ${items.length - limit} more`] : [];
  return [[title, ...items.slice(0, limit), ...more].join("\n").replaceAll("\n", "\n  ")];
}
