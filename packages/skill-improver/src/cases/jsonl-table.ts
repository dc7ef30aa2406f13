import { isObject, parseJson } from "../json.js";
import { messageOf } from "../message-of.js";
import { invalidCases } from "./invalid-cases.js";
import { foldName, type Table } from "./table.js";

const ADVICE = 'Write one case a line, such as {"input": …, "expected": …}.';

/** Reads one object a line, or one JSON list of objects. */
export function jsonlTable(text: string, path: string): Table {
  const whole = parseJson(text);
  const records = Array.isArray(whole) ? whole : whole ? [whole] : parseLines(text, path);
  const unit = Array.isArray(whole) ? "item" : "line";

  const columns: string[] = [];
  const positions = new Map<string, number>();
  const rows: Table["rows"] = [];
  for (const [index, record] of records.entries()) {
    if (record === undefined) continue;
    const place = `${path}, ${unit} ${index + 1}`;
    if (!isObject(record)) throw invalidCases(place, `this is not an object. ${ADVICE}`);
    const cells: unknown[] = [];
    for (const [key, value] of Object.entries(record)) {
      const position = positions.get(foldName(key)) ?? columns.push(key) - 1;
      if (position in cells) throw invalidCases(place, `"${key}" is given twice. Keep one.`);
      positions.set(foldName(key), position);
      cells[position] = value;
    }
    rows.push({ place, cells });
  }
  return { columns, rows, untyped: false };
}

function parseLines(text: string, path: string): unknown[] {
  return text.split("\n").map((line, index) => {
    if (/^\s*($|#|\/\/)/.test(line)) return undefined;
    try {
      return JSON.parse(line.trim());
    } catch (error) {
      throw invalidCases(`${path}, line ${index + 1}`, `${messageOf(error)}. ${ADVICE}`);
    }
  });
}
