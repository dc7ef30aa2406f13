import { parseJson } from "../json.js";
import type { Example } from "../target.js";

const heading = "\nExamples:\n";
const field = (tag: string) => `<${tag}( type="json")?>\n((?:(?!</${tag}>)[^])*)\n</${tag}>\n`;
const item = new RegExp(
  `\nUser: (.+)\n(.+)\n|\n<example>\n${field("input")}${field("output")}</example>\n`,
  "g",
);

/**
 * A small model learns far more from two bare lines an example than from labelled or tagged ones.
 * So only an example that does not fit on two lines gets tags.
 */
export function formatExamples(examples: Example[]): string {
  const items = examples.map(({ input, output }) =>
    fitsALine(input) && fitsALine(output)
      ? `\nUser: ${line(input)}\n${line(output)}\n`
      : `\n<example>\n${tagged("input", input)}${tagged("output", output)}</example>\n`,
  );
  return items.length > 0 ? heading + items.join("") : "";
}

/** A list in any other form than ours is the author's own text, and stays in the body. */
export function splitExamples(text: string): { body: string; examples: Example[] } {
  const start = text.lastIndexOf(heading);
  const list = text.slice(start);
  const examples = [...list.matchAll(item)].map(([, input, output, ...fields]) =>
    input && output
      ? { input: read(true, input), output: read(true, output) }
      : { input: read(fields[0], fields[1]), output: read(fields[2], fields[3]) },
  );
  const isOurs = start >= 0 && formatExamples(examples) === list;
  return isOurs ? { body: text.slice(0, start), examples } : { body: text, examples: [] };
}

function read(mayBeJson: unknown, text = ""): unknown {
  const value = mayBeJson ? parseJson(text) : undefined;
  return value === undefined ? text : value;
}

/** Text that could pass for JSON or for our heading would be read back as something else. */
function fitsALine(value: unknown): boolean {
  if (typeof value !== "string") return /^.+$/.test(JSON.stringify(value));
  return /^.+$/.test(value) && parseJson(value) === undefined && value !== heading.trim();
}

/** JSON has a space after each colon and comma, as models write it. */
function line(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
}

/** Text stands bare, as the model should write it, unless it could pass for our own marks. */
function tagged(tag: string, value: unknown): string {
  const ourTag = /<(?=\/?(?:example|input|output)\b)/g;
  const isPlain =
    typeof value === "string" && !/\r|^Examples:$/m.test(value) && !value.match(ourTag);
  if (isPlain) return `<${tag}>\n${value}\n</${tag}>\n`;
  return `<${tag} type="json">\n${JSON.stringify(value).replace(ourTag, "\\u003c")}\n</${tag}>\n`;
}
