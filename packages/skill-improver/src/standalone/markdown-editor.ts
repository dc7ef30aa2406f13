import { isDeepStrictEqual } from "node:util";
import { ImproverError } from "../improver-error.js";
import type { Editor } from "../target.js";
import { formatExamples, splitExamples } from "./example-list.js";

const frontMatter = /^\uFEFF?(?:---[ \t]*\r?\n(?:[^\n]*\n)*?---[ \t]*(?:\r?\n|$))?/;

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
  return { head, ...splitExamples(source.slice(head.length).replaceAll("\r\n", "\n")) };
}
