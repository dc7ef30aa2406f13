import { exampleKey, exampleWriter, sameExamples } from "../example-lines.js";
import { type BankUse, type Example, lineEnding, type Parts, type Skill } from "../skill.js";
import { readFrontMatter, splitFrontMatter } from "./front-matter.js";
import { findSections, plainText, type Span } from "./sections.js";

/** Rewrites only the sections and keys that change. An example that stays keeps its own lines. */
export function editMarkdown(source: string, skill: Skill, parts: Parts, use: BankUse): string {
  const layout = splitFrontMatter(source);
  const eol = lineEnding(source);
  const { values } = readFrontMatter(layout);
  const writeExample = exampleWriter(values);
  let { yaml } = layout;

  function set(key: string, value: (before: string) => string): void {
    const { from, to } = findValue(yaml, key) ?? {};
    if (from === undefined) yaml += `${key}:${value("")}${eol}`;
    else yaml = yaml.slice(0, from) + value(yaml.slice(from, to)) + yaml.slice(to);
  }

  function setExamples(key: string, before: Example[], after: Example[]): void {
    if (sameExamples(before, after)) return;
    set(key, (list) => {
      const { indent, head, items } = splitItems(list);
      const kept = new Map(before.map((example, at) => [exampleKey(example), items[at]]));
      const write = (example: Example) =>
        kept.get(exampleKey(example)) ?? `${eol}${indent}- ${writeExample(example)}`;
      return after.length > 0 ? head + after.map(write).join("") : " []";
    });
  }

  setExamples("examples", skill.parts.examples, parts.examples);
  for (const [key, value] of Object.entries(use)) set(key, () => ` ${value}`);
  setExamples("example_bank", skill.parts.bank, parts.bank);

  const fence = yaml && !layout.closing ? `---${eol}` : "";
  const body = editBody(layout.body, skill, parts.texts, eol);
  return layout.opening + fence + yaml + fence + layout.closing + body;
}

/** From a top-level key's colon to the end of the last line under it. */
function findValue(yaml: string, key: string): Span | undefined {
  const colon = new RegExp(`(?<=^|\\n)["']?${key}["']? *:`).exec(yaml);
  if (!colon) return undefined;
  const from = colon.index + colon[0].length;
  const lines = (yaml.slice(from).split(/\n(?=[^\s#\]-])/, 1)[0] ?? "").split("\n");
  const last = lines.findLastIndex((line, at) => at === 0 || /^\s*[^\s#]/.test(line));
  return {
    from,
    to:
      from +
      lines
        .slice(0, last + 1)
        .join("\n")
        .trimEnd().length,
  };
}

/** The items of a block list, each with the line break before it. Any other list has none. */
function splitItems(list: string): { indent: string; head: string; items: string[] } {
  const indent = /\n( *)-\s/.exec(list)?.[1];
  if (indent === undefined) return { indent: "  ", head: "", items: [] };
  const pieces = list.split(new RegExp(`(?=(?:\\r\\n|(?<!\\r)\\n)${indent}-\\s)`));
  const head = /^\r?\n *-\s/.test(list) ? "" : (pieces.shift() ?? "");
  return { indent, head, items: pieces };
}

function editBody(body: string, skill: Skill, texts: Parts["texts"], eol: string): string {
  const names = Object.keys(skill.parts.texts);
  const phased = skill.phases[0].name !== undefined;
  const spans = phased
    ? findSections(body, names)
    : new Map([["body", { from: 0, to: body.length }]]);
  // Last first, so that the spans before an edit stay true.
  return [...spans].reduceRight((edited, [name, { from, to }]) => {
    const text = plainText(texts[name] ?? skill.parts.texts[name] ?? "");
    if (text === skill.parts.texts[name]) return edited;
    const old = body.slice(from, to);
    const before = old.trim() ? old.slice(0, old.length - old.trimStart().length) : eol;
    const after = old.slice(old.trimEnd().length);
    return edited.slice(0, from) + before + text.replaceAll("\n", eol) + after + edited.slice(to);
  }, body);
}
