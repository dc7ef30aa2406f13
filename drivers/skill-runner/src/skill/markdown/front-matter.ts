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
  const text = opening.replace(/[^\n]/g, "") + quoteProse(yaml);
  const bank = takeBank(text);
  const values = valuesOf(bank?.rest ?? text);
  let document: Document | undefined;

  function lineOf(path: Path): number {
    document ??= parseDocument(text);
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
function takeBank(text: string): { examples: unknown[]; rest: string } | undefined {
  const start = /\nexample_bank: *\r?\n/.exec(text);
  if (!start) return undefined;
  const from = start.index + start[0].length;
  const block = text.slice(from).split(/\n(?=[^\s#-])/, 1)[0] ?? "";
  const rows = block.split("\n").filter((row) => row.trim());
  if (!rows.every((row) => /^ *- \{"/.test(row))) return undefined;
  try {
    const examples = rows.map((row) => JSON.parse(row.slice(row.indexOf("{"))));
    const blank = block.replace(/[^\n]+/g, "");
    return { examples, rest: text.slice(0, from) + blank + text.slice(from + block.length) };
  } catch {
    return undefined;
  }
}

function valuesOf(text: string): unknown {
  const document = parseDocument(text, { prettyErrors: false });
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
