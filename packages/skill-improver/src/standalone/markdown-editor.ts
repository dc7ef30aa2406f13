import { isDeepStrictEqual } from "node:util";
import { ImproverError } from "../improver-error.js";
import type { Editor, Example } from "../target.js";

const frontMatter = /^\uFEFF?(?:---[ \t]*\r?\n(?:[^\n]*\n)*?---[ \t]*(?:\r?\n|$))?/;
const field = (tag: string) => `<${tag}( type="json")?>\n((?:(?!</${tag}>)[^])*)\n</${tag}>\n`;
const example = new RegExp(`<example>\n${field("input")}${field("output")}</example>\n`, "g");
const examplesOpen = "\n<examples>\n";

/** Edits a Markdown file's body, and a list of examples at its end. Front matter is never read. */
export const markdownEditor: Editor = {
  hasBank: false,

  async read(source) {
    const { body, examples } = split(source);
    const parts = { texts: { body }, examples, bank: [] };
    return { parts, criteria: [], input: null, output: null };
  },

  async edit(source, { texts, examples }) {
    const before = split(source);
    const body = texts.body?.replaceAll("\r\n", "\n") ?? before.body;
    if (body === before.body && isDeepStrictEqual(examples, before.examples)) return source;
    const text = (body.endsWith("\n") ? body : `${body}\n`) + formatExamples(examples);
    const edited = before.head + (source.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
    if (split(edited).head === before.head) return edited;
    throw new ImproverError("invalid_skill", "The edit would change the skill's front matter.");
  },
};

function split(source: string) {
  const head = frontMatter.exec(source)?.[0] ?? "";
  const text = source.slice(head.length).replaceAll("\r\n", "\n");
  const start = text.lastIndexOf(examplesOpen);
  const examples = start < 0 ? undefined : parseExamples(text.slice(start));
  return { head, body: examples ? text.slice(0, start) : text, examples: examples ?? [] };
}

/** A list in any other form than ours is the author's own text, and stays in the body. */
function parseExamples(block: string): Example[] | undefined {
  const value = (json: string | undefined, text = "") => (json ? JSON.parse(text) : text);
  try {
    const examples = [...block.matchAll(example)].map((match) => ({
      input: value(match[1], match[2]),
      output: value(match[3], match[4]),
    }));
    return formatExamples(examples) === block ? examples : undefined;
  } catch {
    return undefined;
  }
}

function formatExamples(examples: Example[]): string {
  const items = examples.map(
    ({ input, output }) =>
      `<example>\n${formatField("input", input)}${formatField("output", output)}</example>\n`,
  );
  return items.length > 0 ? `${examplesOpen}${items.join("")}</examples>\n` : "";
}

/** Text stands bare, as the model should write it, unless it could pass for one of our tags. */
function formatField(tag: string, value: unknown): string {
  const ourTag = /<(?=\/?(?:examples?|input|output)\b)/g;
  if (typeof value === "string" && !value.includes("\r") && !value.match(ourTag)) {
    return `<${tag}>\n${value}\n</${tag}>\n`;
  }
  return `<${tag} type="json">\n${JSON.stringify(value).replace(ourTag, "\\u003c")}\n</${tag}>\n`;
}
