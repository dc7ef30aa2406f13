import { extname } from "node:path";
import { parse, stringify } from "yaml";
import { isObject } from "../json.js";

export interface Header {
  name: string;
  /** Null for a skill that answers in text. */
  schema: object | null;
  notes: string[];
}

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)(?<=\n)---[ \t]*(?:\n|$)/s;
const REPLACED = /^["']?(name|tier|notes|examples|example_bank)["']? *:/;
const OUTPUT = /^["']?output["']? *:/;

/** The original with the fields that no editor may touch set for its twin, and with no examples. */
export function withTwinHeader(source: string, file: string, header: Header): string {
  const text = source.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return isJsonSkill(file) ? inJson(text, header) : inMarkdown(text, header);
}

export function isJsonSkill(file: string): boolean {
  return extname(file).toLowerCase() === ".json";
}

function inJson(text: string, { name, schema, notes }: Header): string {
  const { $schema, version, example_bank, ...skill } = JSON.parse(text);
  const output = { ...skill.output, schema };
  const twin = { ...skill, name, tier: "small", output, examples: [], notes };
  return `${JSON.stringify(twin, null, 2)}\n`;
}

/** Key by key, since the runner accepts front matter that is not strictly YAML. */
function inMarkdown(text: string, { name, schema, notes }: Header): string {
  const [whole = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const entries = yaml.split(/(?<=\n)(?=[^\s#\]}-])/).filter((entry) => !REPLACED.test(entry));
  const kept = entries.map((entry) =>
    schema && OUTPUT.test(entry) ? output(entry, schema) : entry,
  );
  const added = stringify({ name, tier: "small", notes });
  return `---\n${added}${kept.join("")}---\n${text.slice(whole.length)}`;
}

function output(entry: string, schema: object): string {
  const before: unknown = parse(entry).output;
  const isWrapped = isObject(before) && "schema" in before;
  return stringify({ output: isWrapped ? { ...before, schema } : schema });
}
