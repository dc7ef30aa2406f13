import { excerpt, isObject, parseJson } from "../json.js";
import type { Layout, Side } from "./layout.js";
import { CellError, readBoolean, readCell, readList } from "./read-cell.js";
import { mainField, type Shape, shapeOf } from "./shape.js";

const ANY = shapeOf({});

/** Turns rows into cases, still unchecked. With `untyped` the cells are a spreadsheet's text. */
export function rowReader(layout: Layout, untyped: boolean): (cells: unknown[]) => unknown {
  const isBlank = (cell: unknown) => cell === undefined || (untyped && cell === "");
  // JSON made from a spreadsheet has its faults too: "2" for 2, and a label in another case.
  const typed = (cell: unknown, shape = ANY) =>
    typeof cell === "string" && (untyped || cell !== "null") ? readCell(cell, shape) : cell;

  function whole(cell: unknown, { shape, isText }: Side): unknown {
    if (isText || cell === null) return cell;
    const json = untyped && typeof cell === "string" ? parseJson(cell) : cell;
    if (isObject(json)) {
      const typedField = (name: string) => [name, typed(json[name], shape.fields.get(name))];
      return Object.fromEntries(Object.keys(json).map(typedField));
    }
    if (shape.fields.size === 0) return typed(cell, shape);
    const field = mainField(shape);
    if (field) return { [field]: typed(cell, shape.fields.get(field)) };
    const fields = [...shape.fields.keys()];
    throw new CellError(
      `${excerpt(cell)} is one value, and the skill has the fields ${fields.join(", ")}. ` +
        `Write a JSON object, or say which field the column fills, as in ${fields[0]}=COLUMN.`,
    );
  }

  function read(cells: unknown[], side: Side, blank: (name: string, shape: Shape) => unknown) {
    if (side.sources.every(({ column }) => isBlank(cells[column]))) return undefined;
    const fields: [string, unknown][] = [];
    for (const { column, field } of side.sources) {
      const cell = cells[column];
      if (field === undefined) return whole(cell, side);
      const shape = side.shape.fields.get(field) ?? ANY;
      const value = isBlank(cell) ? blank(field, shape) : typed(cell, shape);
      if (value !== undefined) fields.push([field, value]);
    }
    if (!side.isText) return Object.fromEntries(fields);
    return fields.map(([name, value]) => `${name}: ${value}`).join("\n");
  }

  const blankInput = (name: string, { types }: Shape) =>
    layout.input.shape.required.includes(name) ? (types.includes("null") ? null : "") : undefined;
  // A blank under a field that must have a value is a label that nobody gave, so it is not checked.
  const blankExpected = (name: string, { types, labels }: Shape) => {
    const nullable = types.includes("null") || labels.includes(null);
    return nullable || !layout.expected.shape.required.includes(name) ? null : undefined;
  };

  function column(name: string, fromText: (text: string) => unknown = String) {
    const position = layout.find(name);
    return (cells: unknown[]) => {
      const cell = position === undefined ? undefined : cells[position];
      if (isBlank(cell)) return undefined;
      return untyped && typeof cell === "string" ? fromText(cell) : cell;
    };
  }
  const id = column("id");
  const criteria = column("criteria", (text) => readList(text, /\n/));
  const tags = column("tags", (text) => readList(text, /[,;\n]/));
  const mustPass = column("must_pass", readBoolean);
  const origin = column("origin");

  return (cells) => ({
    id: id(cells),
    input: read(cells, layout.input, blankInput),
    expected: read(cells, layout.expected, blankExpected),
    criteria: criteria(cells),
    tags: tags(cells),
    must_pass: mustPass(cells),
    // An export may have an "origin" column of its own, such as "email".
    origin: ["live", "model"].find((ours) => ours === origin(cells)),
  });
}
