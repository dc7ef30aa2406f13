import { CsvError, type Options, parse } from "csv-parse/sync";
import { invalidCases } from "./invalid-cases.js";
import { foldName, type Table } from "./table.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, under titles and notes. */
const HEADER_SEARCH_ROWS = 30;

interface Row {
  line: number;
  cells: string[];
}

/** `names` are the columns that the caller looks for: they tell the header from a title. */
export function csvTable(text: string, path: string, names: string[]): Table {
  const { delimiter, line } = findHeader(text, new Set(names.map(foldName)));
  const [header, ...body] = readRows(text, path, delimiter).filter((row) => row.line >= line);
  const columns = header?.cells ?? [];
  const isHeader = (cells: string[]) => columns.every((name, index) => name === cells[index]);

  const rows = body
    .filter(({ cells }) => !isHeader(cells))
    .map(({ line, cells }) => {
      const place = `${path}, line ${line}`;
      if (cells.slice(columns.length).some(Boolean)) {
        throw invalidCases(
          place,
          `there are ${cells.length} cells under ${columns.length} column names. ` +
            `Put double quotes around a cell that holds ${JSON.stringify(delimiter)}.`,
        );
      }
      return { place, cells };
    });
  return { columns, rows, untyped: true };
}

/** The row, under any delimiter, with the most known names; then the widest; then the first. */
function findHeader(text: string, names: Set<string>): { delimiter: string; line: number } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    rowsOf(text, { delimiter, to: HEADER_SEARCH_ROWS, skip_records_with_error: true }).map(
      ({ line, cells }) => ({
        delimiter,
        line,
        known: new Set(cells.map((cell) => foldName(cell).split(".")[0] ?? "")),
        width: cells.filter(Boolean).length,
      }),
    ),
  ).map((row) => ({ ...row, known: [...row.known].filter((name) => names.has(name)).length }));

  const named = candidates.filter(({ known }) => known > 0);
  const best = named.length
    ? named.sort((a, b) => b.known - a.known || a.line - b.line || b.width - a.width)
    : candidates.filter(({ width }) => width > 1).sort((a, b) => a.line - b.line);
  return best[0] ?? { delimiter: ",", line: 1 };
}

function readRows(text: string, path: string, delimiter: string): Row[] {
  try {
    return rowsOf(text, { delimiter });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw invalidCases(
      path,
      `${error.message}. Close the quote, and write a quote in a cell as "".`,
    );
  }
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
