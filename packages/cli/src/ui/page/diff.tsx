import { useMemo } from "preact/hooks";
import { readable } from "./format.js";
import { useMore } from "./parts.js";

const LINES_BEFORE_FOLD = 12;

const kinds = { "+": "added", "-": "removed", " ": "same", "@": "gap" } as const;

interface Block {
  kind: (typeof kinds)[keyof typeof kinds];
  lines: { number: number; text: string }[];
}

/** A unified diff. Long stretches are folded one by one, so that none hides a change after it. */
export function Diff({ text }: { text: string }) {
  const blocks = useMemo(() => blocksOf(text), [text]);
  return (
    <div class="diff">
      {blocks.map((block, at) => (
        <Lines key={at} {...block} />
      ))}
      {blocks.length === 0 && <p class="row muted">No line differs.</p>}
    </div>
  );
}

function Lines({ kind, lines }: Block) {
  const { shown, more } = useMore(lines, LINES_BEFORE_FOLD, 1000);
  const Text = kind === "added" ? "ins" : kind === "removed" ? "del" : "span";
  return (
    <div class={kind}>
      {shown.map(({ number, text }) => (
        <div key={number} class="line">
          <span class="number">{number}</span>
          <Text>{text}</Text>
        </div>
      ))}
      {more}
    </div>
  );
}

function blocksOf(diff: string): Block[] {
  const blocks: Block[] = [];
  let [before, after] = [0, 0];
  for (const line of readable(diff).split("\n")) {
    const kind: Block["kind"] | undefined = kinds[line[0] as keyof typeof kinds];
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
    const isFileHeader = !hunk && blocks.length === 0;
    if (!kind || isFileHeader) continue;
    if (blocks.at(-1)?.kind !== kind) blocks.push({ kind, lines: [] });
    if (hunk) continue;
    blocks.at(-1)?.lines.push({ number: kind === "removed" ? before : after, text: line.slice(1) });
    if (kind !== "added") before++;
    if (kind !== "removed") after++;
  }
  return blocks.slice(1);
}
