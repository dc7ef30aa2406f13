import { CsvError, type Options, parse } from "csv-parse/sync";
import { count } from "../count.js";
import { invalidCases } from "./invalid-cases.js";
import { foldName, type Table } from "./table.js";
import { withoutTotals } from "./totals.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, under titles and notes. */
const HEADER_SEARCH_ROWS = 30;

interface Row {
  line: number;
  cells: string[];
}

interface Header {
  delimiter: string;
  line: number;
  /** How many of its cells are names that the caller looks for, and how many are filled. */
  known: number;
  width: number;
}

/** `names` are the columns that the caller looks for: they tell the header from a title. */
export function csvTable(text: string, path: string, names: string[]): Table {
  const { delimiter, line, known, width } = findHeader(text, new Set(names.map(foldName)));
  const all = readRows(text, path, delimiter);
  // A row of data can hold a known name by chance, and the rows above it must not be dropped.
  const above = all.find((row) => row.line === line - 1)?.cells.filter(Boolean) ?? [];
  if (known === 1 && width > 1 && above.length >= width && !above[0]?.startsWith("#")) {
    throw invalidCases(
      path,
      `it is not clear that line ${line} is the header. Remove the lines above the header, ` +
        "or name its columns with --input and --expected.",
    );
  }
  const [header, ...body] = all.filter((row) => row.line >= line);
  const columns = header?.cells ?? [];
  const isHeader = (cells: string[]) => columns.every((name, index) => name === cells[index]);

  const rows = body
    .filter(({ cells }) => !isHeader(cells))
    .map(({ line, cells }) => {
      const place = `${path}, line ${line}`;
      if (cells.slice(columns.length).some(Boolean)) {
        throw invalidCases(
          place,
          `there are ${cells.length} cells under ${count(columns.length, "column name")}. ` +
            `Put double quotes around a cell that holds ${JSON.stringify(delimiter)}.`,
        );
      }
      return { place, cells };
    });
  return { columns, rows: withoutTotals(rows), untyped: true };
}

/** The first row, under any delimiter, with the most known names. Else the first of two cells. */
function findHeader(text: string, names: Set<string>): Header {
  const isKnown = (cell: string) => names.has(foldName(cell)) || /^(input|expected)\./i.test(cell);
  const [best] = DELIMITERS.flatMap((delimiter) =>
    rowsOf(text, { delimiter, to: HEADER_SEARCH_ROWS, skip_records_with_error: true }).map(
      ({ line, cells }) => {
        const known = new Set(cells.filter(isKnown)).size;
        return { delimiter, line, known, width: cells.filter(Boolean).length };
      },
    ),
  )
    .filter(({ known, width }) => known > 0 || width > 1)
    .sort((a, b) => b.known - a.known || a.line - b.line || b.width - a.width);
  return best ?? { delimiter: ",", line: 1, known: 0, width: 0 };
}

function readRows(text: string, path: string, delimiter: string): Row[] {
  const advice = 'Close the quote, and write a quote inside a cell as "".';
  let rows: Row[];
  try {
    rows = rowsOf(text, { delimiter });
  } catch (error) {
    throw error instanceof CsvError ? invalidCases(path, `${error.message}. ${advice}`) : error;
  }
  // A quote left open swallows rows up to the next one, and the parser then keeps it in the cell.
  const runsOn = (cell: string) =>
    /^".*\n/.test(cell) && !text.includes(cell.replaceAll('"', '""'));
  const open = rows.find(({ cells }) => cells.some(runsOn));
  if (open) throw invalidCases(`${path}, line ${open.line}`, `a quote is left open. ${advice}`);
  return rows;
}

function rowsOf(text: string, options: Options): Row[] {
  const rows: Row[] = [];
  let line = 1;
  parse(text, {
    ...options,
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
    on_record(record: string[], { lines }) {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      line = lines + 1;
      return record;
    },
  });
  return rows;
}
