export interface Span {
  from: number;
  to: number;
}

export interface Section extends Span {
  /** Where its heading starts. The span is the text under the heading. */
  headingAt: number;
}

const spelling = (title: string) =>
  title
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();

/** The sections headed by these names. Each runs to the next of them, or to a heading as high. */
export function findSections(body: string, names: string[]): Map<string, Section> {
  const bySpelling = new Map(names.map((name) => [spelling(name), name]));
  const sections = new Map<string, Section>();
  let open: { section: Section; level: number } | undefined;
  let fence: string | undefined;

  for (const match of body.matchAll(/^ {0,3}(#{1,6}(?=[ \t])|`{3,}|~{3,})(.*)$/gm)) {
    const [line, mark = "", title = ""] = match;
    if (fence) {
      if (mark.startsWith(fence) && !title.trim()) fence = undefined;
    } else if (!mark.startsWith("#")) {
      if (!title.includes("`")) fence = mark;
    } else {
      const name = bySpelling.get(spelling(title));
      const starts = name !== undefined && !sections.has(name);
      if (open && (starts || mark.length <= open.level)) {
        open.section.to = match.index;
        open = undefined;
      }
      if (!starts) continue;
      const section = { headingAt: match.index, from: match.index + line.length, to: body.length };
      sections.set(name, section);
      open = { section, level: mark.length };
    }
  }
  return sections;
}

/** The text that lies in no section. */
export function outside(body: string, sections: Iterable<Section>): string {
  let text = "";
  let from = 0;
  for (const section of sections) {
    text += body.slice(from, section.headingAt);
    from = section.to;
  }
  return text + body.slice(from);
}

/** The same text whichever way a file ends its lines. */
export function plainText(text: string): string {
  return text.replaceAll("\r\n", "\n").trim();
}
