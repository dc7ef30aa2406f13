import { invalidCases } from "./invalid-cases.js";
import { mainField, type Shape, shapeOf } from "./shape.js";
import { foldName } from "./table.js";

export interface CaseColumns {
  /** The columns that make the input. `field=column` fills a field of another name. */
  input?: string[];
  /** The columns that make the expected answer, named in the same way. */
  expected?: string[];
  /** The skill's JSON Schemas (null for text). They find columns by name and type the cells. */
  schemas?: { input: object | null; output: object | null };
}

/** Where a case's input, or its expected answer, comes from. */
export interface Side {
  /** A source with no `field` holds the whole value. */
  sources: { column: number; field?: string }[];
  shape: Shape;
  isText: boolean;
}

const CASE_FIELDS = ["id", "criteria", "tags", "must_pass", "origin"] as const;

export interface Layout {
  input: Side;
  expected: Side;
  /** A column that is neither input nor answer: a skill may have a field called `id` or `tags`. */
  find(name: string): number | undefined;
}

/** Every name that `layoutOf` may look for. */
export function knownNames({ input = [], expected = [], schemas }: CaseColumns): string[] {
  const fields = [schemas?.input, schemas?.output].flatMap((s) => [...shapeOf(s).fields.keys()]);
  const named = [...input, ...expected].flatMap((name) => [name, ...name.split("=")]);
  return ["input", "expected", ...CASE_FIELDS, ...named, ...fields];
}

export function layoutOf(columns: string[], options: CaseColumns, path: string): Layout {
  const folded = columns.map(foldName);
  const refuse = (problem: string) =>
    invalidCases(path, `${problem} Its columns are: ${columns.filter(Boolean).join(", ")}.`);

  function find(name: string): number | undefined {
    const column = folded.indexOf(foldName(name));
    if (column !== folded.lastIndexOf(foldName(name))) {
      throw refuse(`two columns are named "${name}". Rename one.`);
    }
    return column < 0 ? undefined : column;
  }

  function side(role: "input" | "expected", schema: object | null | undefined, taken: number[]) {
    const shape = shapeOf(schema);
    const fields = [...shape.fields.keys()];
    const fieldNamed = (name: string) => fields.find((field) => foldName(field) === foldName(name));

    function named(spec: string, _index: number, all: string[]): Side["sources"][number] {
      const [, alias, name = spec] = (find(spec) === undefined && /^(.+?)=(.+)$/.exec(spec)) || [];
      const column = find(name);
      if (column === undefined) throw refuse(`there is no column "${name}" for --${role}.`);
      const field = fieldNamed(alias ?? name);
      if (field) return { column, field };
      const isWhole = schema !== undefined || foldName(name) === role;
      if (all.length === 1 && !alias && isWhole) return { column };
      if (fields.length === 0) return { column, field: alias ?? name };
      throw refuse(
        `the skill has no field "${alias ?? name}", only ${fields.join(", ")}. ` +
          `Say which one the column fills, as in --${role} ${fields[0]}=${name}.`,
      );
    }

    function found(): Side["sources"] {
      const whole = find(role);
      const isField = fieldNamed(role) && fields.filter((f) => find(f) !== undefined).length > 1;
      if (whole !== undefined && !isField) return [{ column: whole }];
      const dotted = columns.flatMap((name, column) => {
        const field = name.slice(role.length + 1);
        const isDotted = name.toLowerCase().startsWith(`${role}.`);
        return isDotted ? [{ column, field: fieldNamed(field) ?? field }] : [];
      });
      if (dotted.length) return dotted;
      return fields.flatMap((field) => {
        const column = find(field);
        return column === undefined || taken.includes(column) ? [] : [{ column, field }];
      });
    }

    const sources = options[role]?.length ? options[role].map(named) : found();
    return { sources, shape, isText: schema === null };
  }

  const input = side("input", options.schemas?.input, []);
  if (input.sources.length === 0) throw refuse("no column holds the input. Name it with --input.");
  const unfilled = input.shape.required.find((name) =>
    input.sources.every(({ field = name }) => field !== name),
  );
  if (unfilled) {
    throw refuse(
      `no column fills the input's "${unfilled}". Name one: --input ${unfilled}=COLUMN.`,
    );
  }
  const taken = input.sources.map(({ column }) => column);
  const expected = side("expected", options.schemas?.output, taken);
  if (expected.sources.some(({ column }) => taken.includes(column))) {
    throw refuse("one column is both input and expected answer. Name others with --input.");
  }

  // For a skill that picks a label, a file's one remaining column can only be that label.
  const spare = columns.flatMap((name, column) => {
    const isOurs = CASE_FIELDS.some((field) => foldName(field) === folded[column]);
    return name && !isOurs && !taken.includes(column) ? [{ column }] : [];
  });
  const picksLabel = expected.shape.fields.get(mainField(expected.shape) ?? "")?.labels.length;
  if (
    !expected.sources.length &&
    picksLabel &&
    spare.length === 1 &&
    find("criteria") === undefined
  ) {
    expected.sources = spare;
  }
  const used = [...input.sources, ...expected.sources].map(({ column }) => column);
  const unused = (column?: number) => (used.some((one) => one === column) ? undefined : column);
  return { input, expected, find: (name) => unused(find(name)) };
}
