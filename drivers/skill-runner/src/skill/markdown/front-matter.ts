import { type Document, isMap, isNode, isScalar, parseDocument } from "yaml";
import { isObject, type Path } from "../../schema/json-schema.js";
import { name } from "../fields.js";
import { InvalidSkill } from "../invalid-skill.js";
import { lineAt } from "../skill.js";

/** A Markdown file in four pieces that join to the whole. Without front matter, `yaml` is empty. */
export interface Layout {
  opening: string;
  yaml: string;
  closing: string;
  body: string;
}

export function splitFrontMatter(source: string): Layout {
  if (!source.includes("\n") && source.includes("\r")) {
    throw new InvalidSkill([{ message: "its lines end in a lone CR; save it with LF or CRLF" }]);
  }
  const bom = source.startsWith("\uFEFF") ? "\uFEFF" : "";
  const opening = /^\s*---[ \t]*\r?\n/.exec(source)?.[0];
  if (!opening) return { opening: bom, yaml: "", closing: "", body: source.slice(bom.length) };
  const rest = source.slice(opening.length);
  const closing = /(?<=^|\n)---[ \t]*(\r?\n|$)/.exec(rest);
  if (!closing) {
    throw new InvalidSkill([{ message: "the front matter needs a closing line of ---", line: 1 }]);
  }
  const body = rest.slice(closing.index + closing[0].length);
  return { opening, yaml: rest.slice(0, closing.index), closing: closing[0], body };
}

export function readFrontMatter({ opening, yaml }: Layout) {
  // Blank lines stand for the opening, so that YAML's lines are the file's.
  const whole = opening.replace(/[^\n]/g, "") + quoteProse(yaml);
  const bank = takeBank(whole);
  const text = bank?.rest ?? whole;
  const document = parseDocument(text, { prettyErrors: false });
  const values = valuesOf(document, text);

  function lineOf(path: Path): number {
    const bankLine = path[0] === "example_bank" && bank?.lines[Number(path[1])];
    if (bankLine) return bankLine;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    if (isNode(node)) return lineAt(text, node.range?.[0] ?? 0);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  }

  return {
    values: bank && isObject(values) ? { ...values, example_bank: bank.examples } : values,
    lineOf,
  };
}

/** Agent Skills in the wild leave `description: Use when: ...` unquoted, which is not YAML. */
function quoteProse(yaml: string): string {
  const prose =
    /(?<=^|\n)(description|argument-hint|when_to_use|compatibility): +([^\s"'|>].*)(?=\r?\n)(?!\s*\n[ \t]+\S)/g;
  return yaml.replace(prose, (_, key, value) => `${key}: ${JSON.stringify(value)}`);
}

/** A bank written as one line of JSON an example loads many times faster without a YAML parser. */
function takeBank(text: string) {
  const start = /\nexample_bank: *\r?\n/.exec(text);
  if (!start) return undefined;
  const from = start.index + start[0].length;
  const block = text.slice(from).split(/\n(?=[^\s#-])/, 1)[0] ?? "";
  const first = lineAt(text, from);
  const rows = block
    .split("\n")
    .flatMap((row, at) => (/^\s*(#|$)/.test(row) ? [] : { row, line: first + at }));
  if (rows.length === 0 || !rows.every(({ row }) => /^ *- \{"/.test(row))) return undefined;
  try {
    return {
      examples: rows.map(({ row }): unknown => JSON.parse(row.slice(row.indexOf("{")))),
      lines: rows.map(({ line }) => line),
      rest: text.slice(0, from) + block.replace(/[^\n]+/g, "") + text.slice(from + block.length),
    };
  } catch {
    return undefined;
  }
}

function valuesOf(document: Document, text: string): unknown {
  const invalid = (cause: string, offset: number) =>
    new InvalidSkill(
      [{ message: `the front matter is not valid YAML: ${cause}`, line: lineAt(text, offset) }],
      name.safeParse(document.get("name")).data,
    );
  const [error] = document.errors;
  if (error) throw invalid(error.message, error.pos[0]);
  try {
    return document.toJS() ?? {};
  } catch (cause) {
    throw invalid(cause instanceof Error ? cause.message : String(cause), 0);
  }
}
