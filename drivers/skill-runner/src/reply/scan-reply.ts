import { type Damage, readValue } from "./read-value.js";
import { THINKING_CLOSES, THINKING_OPENS } from "./thinking.js";

/** What a reply holds outside its thinking. Values nested in others are never listed. */
export interface Findings {
  values: unknown[];
  damaged: Damage[];
  /** What could be read of each object with a gap in it, and how many values came before. */
  sketches: { known: object; after: number }[];
  /** The text ends inside thinking or inside a value. */
  cut: boolean;
  /** The text after the thinking that leads it. */
  body: string;
}

// A skill may ask for its text in <reasoning>, but never for its JSON.
const OPENING = `${THINKING_OPENS}|<reasoning>`;
const CLOSING = `${THINKING_CLOSES}|</reasoning>`;

const LANDMARK = new RegExp(`(${OPENING})|(${CLOSING})|[{[]`, "gi");
const THINKING_END = new RegExp(CLOSING, "gi");
/** `matchAll` would start from the `lastIndex` that `find` leaves on the other. */
const EVERY_THINKING_END = new RegExp(CLOSING, "gi");
/** A tag that a quote follows is the end of a string, not of thinking. */
const BRACKET_OR_THINKING_END = new RegExp(`(${CLOSING})(?!["'])|[{}[\\]]`, "gi");
/** Prose about a bracket, such as: it starts with "{". */
const QUOTED_BRACKET = /(?<=(["'])).\1(?![^"'\s]{1,64}\1\s?[:,\]])/y;
/** What follows a value that closed too early, or whose parent lost its opening bracket. */
const MORE_MEMBERS = /\s*(?:[}\]]\s*){0,8},\s*["'][^"'\n]{1,64}["']\s*:/y;
/** Where a sketch of the format stops being JSON: ..., <name>, {name}, or a type. */
const PLACEHOLDER =
  /\.\.\.|[…<|]|(?<=\{\w{1,64})\}|(?:str|string|number|int|bool|boolean|object)\b/y;

function find(pattern: RegExp, text: string, from: number) {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function nothingIn(body: string): Findings {
  return { values: [], damaged: [], sketches: [], cut: false, body };
}

/** One pass, left to right. Tags and fences inside a value's strings are data, and are not seen. */
export function scanReply(text: string): Findings {
  let found = nothingIn(text);
  let unclosed = false;
  let at = 0;

  for (let mark = find(LANDMARK, text, at); mark; mark = find(LANDMARK, text, at)) {
    const [token, opening, closing] = mark;
    const start = mark.index;
    const before = text.slice(at, start);
    const leads = at === 0 && !before.trim();
    at = start + token.length;

    if (closing) {
      found = nothingIn(text.slice(at));
    } else if (opening) {
      const end: RegExpExecArray | null = unclosed ? null : find(THINKING_END, text, at);
      unclosed = !end;
      if (end) at = end.index + end[0].length;
      if (end && leads) found.body = text.slice(at);
      // In the middle of a line, a tag that never closes is only being talked about.
      if (!end && (leads || text[start - 1] === "\n")) return { ...found, cut: true };
    } else if (!find(QUOTED_BRACKET, text, start)) {
      at = collect(text, start, found);
    }
  }
  return found;
}

/** Notes what the bracket at `start` opens, and returns where the scan goes on. */
function collect(text: string, start: number, found: Findings): number {
  const read = readValue(text, start);
  if ("value" in read) {
    if (!isFragment(text, start, read.end)) {
      found.values.push(read.value);
      return read.end;
    }
    const keys = Object.keys(read.value ?? {});
    const reason = "its brackets or quotes do not pair up";
    const place = { at: read.end, suspectFrom: read.end, depth: 1 };
    const damage: Damage = { kind: "syntax", reason, keys, members: [], isData: true, ...place };
    found.damaged.push(damage);
    return endOf(text, damage);
  }

  // A draft abandoned inside a string runs on over the tag that ends the thinking. An answer after
  // the tag would have closed a double-quoted string, so one that is still open was cut off.
  if (read.kind !== "cut" || text[read.suspectFrom] !== '"') {
    const tag = [...text.slice(read.suspectFrom, read.at).matchAll(EVERY_THINKING_END)].at(-1);
    if (tag) return read.suspectFrom + tag.index;
  }
  if (read.kind === "cut") {
    found.cut = true;
    return text.length;
  }
  if (!read.isData) return read.at;
  if (!find(PLACEHOLDER, text, read.at)) found.damaged.push(read);
  else found.sketches.push({ known: Object.fromEntries(read.members), after: found.values.length });
  return endOf(text, read);
}

function isFragment(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 16), start);
  if (/["']\s*:\s*$/.test(before) && /^\s*\}/.test(text.slice(end, end + 16))) return true;
  if (text[end] === '"' && !before.endsWith('"') && text[start] === "{") return true;
  return find(MORE_MEMBERS, text, end) !== null;
}

/** Where a damaged value ends. Its quotes cannot be trusted, so only brackets are counted. */
function endOf(text: string, { at, depth }: Damage): number {
  while (depth > 0) {
    const mark = find(BRACKET_OR_THINKING_END, text, at);
    if (!mark) return text.length;
    if (mark[1]) return mark.index;
    depth += "{[".includes(mark[0]) ? 1 : -1;
    at = mark.index + 1;
  }
  return at;
}
