import { applyEdits, type Edit, type Node, parseTree } from "jsonc-parser";
import { exampleKey, exampleWriter, sameExamples } from "../example-lines.js";
import { toExample } from "../fields.js";
import { type BankUse, type Example, lineEnding, type Parts, type Skill } from "../skill.js";
import { withoutBom } from "./parse-json.js";

/** Rewrites only the values that change. An item that stays keeps its own text. */
export function editJson(source: string, skill: Skill, parts: Parts, use: BankUse): string {
  const text = withoutBom(source);
  const properties = parseTree(text)?.children ?? [];
  const eol = lineEnding(source);
  const indent = /\n([ \t]*)"/.exec(source)?.[1] ?? "";
  const writeExample = exampleWriter(JSON.parse(text));
  const textOf = (node: Node) => text.slice(node.offset, node.offset + node.length);
  const find = (key: string) =>
    properties.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  const edits: Edit[] = [];
  const added: string[] = [];

  function set(key: string, content: string): void {
    const node = find(key);
    if (node) edits.push({ offset: node.offset, length: node.length, content });
    else added.push(`,${eol}${indent}"${key}": ${content}`);
  }

  function setList(key: string, items: string[]): void {
    const rows = items.map((item) => `${eol}${indent}${indent}${item}`);
    set(key, items.length > 0 ? `[${rows.join(",")}${eol}${indent}]` : "[]");
  }

  function setLines(key: string, lines: string): void {
    if (lines === skill.parts.texts[key]) return;
    const kept = new Map(find(key)?.children?.map((node) => [node.value, textOf(node)]));
    const items = lines.split(/\r?\n/).filter((line) => line.trim());
    setList(
      key,
      items.map((line) => kept.get(line) ?? JSON.stringify(line)),
    );
  }

  function setExamples(key: string, before: Example[], after: Example[]): void {
    if (sameExamples(before, after)) return;
    const written = find(key)?.children?.map(textOf) ?? [];
    const kept = new Map(written.map((item) => [exampleKey(toExample(JSON.parse(item))), item]));
    setList(
      key,
      after.map((example) => kept.get(exampleKey(example)) ?? writeExample(example)),
    );
  }

  for (const [key, lines] of Object.entries(parts.texts)) setLines(key, lines);
  setExamples("examples", skill.parts.examples, parts.examples);
  for (const [key, value] of Object.entries(use)) set(key, String(value));
  setExamples("example_bank", skill.parts.bank, parts.bank);

  const last = properties.at(-1);
  if (last) edits.push({ offset: last.offset + last.length, length: 0, content: added.join("") });
  return applyEdits(source, edits);
}
