import { z } from "zod";
import { excerpt } from "../../json.js";

export const MOST_EDITS = 4;
/** In characters: what one candidate may add, and the length that any skill may grow to. */
export const LARGEST_ADDITION = 2000;
const ALWAYS_ALLOWED = 6000;
const LARGEST_GROWTH = 1.25;

const words = z.string().trim().min(1);
const place = { in: z.string().nullish() };

export const editSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal("add"), ...place, text: words, after: z.string().trim().nullish() }),
  z.object({ op: z.literal("replace"), ...place, find: words, text: z.string().trim() }),
  z.object({ op: z.literal("delete"), ...place, find: words }),
]);

export type Edit = z.infer<typeof editSchema>;
type Texts = Record<string, string>;

export function lengthOf(texts: Texts): number {
  return Object.values(texts).join("").length;
}

export function longestFor(original: Texts): number {
  return Math.max(ALWAYS_ALLOWED, Math.floor(LARGEST_GROWTH * lengthOf(original)));
}

export function addedText(edits: Edit[]): string {
  return edits.map((edit) => (edit.op === "delete" ? "" : edit.text)).join("\n");
}

/** Applies all of the edits, or throws with a reason that the proposer can learn from. */
export function applyEdits(texts: Texts, edits: Edit[], original: Texts): Texts {
  if (edits.length > MOST_EDITS) throw new Error(`it has more than ${MOST_EDITS} edits`);
  if (addedText(edits).length > LARGEST_ADDITION) {
    throw new Error(`it adds more than ${LARGEST_ADDITION} characters`);
  }
  const edited = edits.reduce(applyEdit, texts);
  if (lengthOf(edited) > longestFor(original)) throw new Error("it makes the skill too long");
  // One rewrite can wipe out all that a skill has learned.
  if (lengthOf(edited) < lengthOf(original) / 2) throw new Error("it removes most of the skill");
  return edited;
}

function applyEdit(texts: Texts, edit: Edit): Texts {
  const anchor = edit.op === "add" ? edit.after : edit.find;
  const entries = Object.entries(texts).map(([name, text]) => ({ name, text }));
  const named = entries.filter(({ name }) => name === edit.in);
  const places = named.length > 0 ? named : entries;
  const found = places.find(({ text }) => locate(text, anchor ?? "").length > 0);
  if (!found) throw new Error(`${excerpt(anchor)} is not in the text`);

  const { name, text } = found;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const addition = addedText([edit]).replace(/\r?\n/g, newline);
  const [span, second] = anchor ? locate(text, anchor) : [];
  if (second) throw new Error(`${excerpt(anchor)} is in the text more than once`);
  const { start, end } = span ?? { start: 0, end: text.trimEnd().length };
  const [before, after] = [text.slice(0, start), text.slice(end)];

  if (edit.op === "add") {
    if (locate(text, edit.text).length > 0) throw new Error("it adds what the text already says");
    const lineEnd = end + after.search(/\r?\n|$/);
    const head = text.slice(0, lineEnd);
    return { ...texts, [name]: `${head}${head && newline}${addition}${text.slice(lineEnd)}` };
  }
  const emptiesLine = addition === "" && /(^|\n)$/.test(before);
  return {
    ...texts,
    [name]: before + addition + (emptiesLine ? after.replace(/^\r?\n/, "") : after),
  };
}

/** Models seldom copy spacing and line breaks exactly. */
function locate(text: string, passage: string): { start: number; end: number }[] {
  const pattern = passage.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  return [...text.matchAll(new RegExp(pattern, "g"))].map(({ index, 0: match }) => ({
    start: index,
    end: index + match.length,
  }));
}
