import { invalidCases } from "./invalid-cases.js";

const TOTAL = /^((grand |sub ?)?totals?|summe|gesamt|итого|[合总總総小][计計])\P{L}*$/iu;
/** Such as `12`, `$1,200.50`, `90 tickets` or a dash. */
const FIGURE = /^\P{L}*(\d|$)/u;

type Row = { place: string; cells: string[] };

/** Leaves out a spreadsheet's rows of totals, and refuses a last one that could also be a case. */
export function withoutTotals(rows: Row[]): Row[] {
  const totals = new Set(rows.filter(looksLikeTotal));
  if (totals.size === 0 || totals.size > rows.length / 2) return rows;

  const others = rows.filter((row) => !totals.has(row));
  const width = others[0]?.cells.length ?? 0;
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = others.map((row) => row.cells[at]);
    return { values: new Set(cells), kinds: new Set(cells.map(kindOf)) };
  });

  return rows.filter((row) => {
    if (!totals.has(row)) return true;
    const { cells, place } = row;
    const title = cells.findIndex(Boolean);
    const isLabel = columns[title]?.values.has(cells[title]);
    if (isLabel) return true;
    const fitsIn = columns.every(({ kinds }, at) => at === title || kinds.has(kindOf(cells[at])));
    if (!fitsIn || row !== rows.at(-1)) return fitsIn;
    const advice = "Delete it or, if it is a case, move it up.";
    throw invalidCases(place, `this looks like a row of totals. ${advice}`);
  });
}

function looksLikeTotal({ cells }: Row): boolean {
  const [first = "", ...rest] = cells.filter(Boolean);
  return TOTAL.test(first) && rest.every((cell) => FIGURE.test(cell));
}

function kindOf(cell?: string) {
  if (!cell) return "blank";
  return FIGURE.test(cell) ? "figure" : "text";
}
