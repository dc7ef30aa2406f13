import { isObject } from "../json.js";
import { foldLabel } from "./table.js";

const MAX_LABELS = 300;
const MAX_LABEL_LENGTH = 80;
/** In a small file, so few words are labels if even one repeats, or they are the whole answer. */
const FEW_LABELS = 12;

type Row = Record<string, unknown>;

interface FieldSchema {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, FieldSchema>;
}

/** The schema of objects like `rows`. An output's top-level labels become enums. */
export function inferSchema(rows: Row[], role: "input" | "output") {
  const columns = [...columnsOf(rows)];
  const properties = columns.map(([name, values]): [string, FieldSchema] => {
    const schema = fieldSchema(values);
    if (role === "input" || !areLabels(values, columns.length === 1)) return [name, schema];
    return [name, { ...schema, enum: [...new Set(values)].sort() }];
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: columns.filter(([, values]) => values.length === rows.length).map(([name]) => name),
    ...(role === "output" && { additionalProperties: false }),
  };
}

/** Gives `Billing`, `billing ` and `BILLING` one spelling: the commonest. */
export function tidyLabels(rows: Row[]): Row[] {
  const spellings = new Map<string, Map<string, string>>();
  const columns = columnsOf(rows);
  for (const [name, values] of columns) {
    if (!areLabels(values, columns.size === 1)) continue;
    const counts = new Map<string, number>();
    for (const text of texts(values)) counts.set(text, (counts.get(text) ?? 0) + 1);
    const commonestLast = [...counts].reverse().sort((a, b) => a[1] - b[1]);
    spellings.set(name, new Map(commonestLast.map(([text]) => [foldLabel(text), text.trim()])));
  }
  const tidy = (name: string, value: unknown) =>
    (typeof value === "string" && spellings.get(name)?.get(foldLabel(value))) || value;
  return rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, tidy(name, value)])),
  );
}

function fieldSchema(values: unknown[]): FieldSchema {
  const types = [...new Set(values.map(typeOf))];
  const fields = [...columnsOf(values.filter(isObject))];
  const properties = Object.fromEntries(fields.map(([name, inner]) => [name, fieldSchema(inner)]));
  return { type: types.length === 1 ? types[0] : types, ...(fields.length > 0 && { properties }) };
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** Short texts that repeat. Names, amounts and sentences do not, and must stay free. */
function areLabels(values: unknown[], isAlone: boolean): boolean {
  const given = texts(values);
  const distinct = new Set(given.map(foldLabel)).size;
  const areShort = given.every((text) => text !== "" && text.length <= MAX_LABEL_LENGTH);
  const isFew = distinct <= FEW_LABELS && (distinct < given.length || isAlone);
  const repeat = distinct <= given.length / 2 || (isFew && given.every(isWordy));
  const onlyText = values.every((value) => value === null || typeof value === "string");
  return onlyText && areShort && repeat && distinct > 0 && distinct <= MAX_LABELS;
}

const isWordy = (text: string) => /\p{L}/u.test(text) && text.split(" ").length <= 4;

function texts(values: unknown[]): string[] {
  return values.filter((value) => typeof value === "string");
}

function columnsOf(rows: Row[]): Map<string, unknown[]> {
  const columns = new Map<string, unknown[]>();
  for (const [name, value] of rows.flatMap(Object.entries)) {
    const values = columns.get(name) ?? [];
    values.push(value);
    columns.set(name, values);
  }
  return columns;
}
