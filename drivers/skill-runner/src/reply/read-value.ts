import { isDeepStrictEqual } from "node:util";

const MAX_DEPTH = 128;

const BLANK = /\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const ESCAPE = /\\(?:["'\\/bfnrt]|u[\da-fA-F]{4})/y;
/** The rest of a text that ends inside a number, a literal or an escape. */
const UNFINISHED = /(?:[\w.+-]*|\\(?:u[\da-fA-F]{0,3})?)$/y;

/** For each opening quote: the characters of its string, and the quote that closes it. */
const QUOTES = new Map([
  ['"', { run: /[^"\\]+/y, close: '"' }],
  ["'", { run: /[^'\\]+/y, close: "'" }],
  // A straight quote in here may be meant as the closing one, so it is not read over.
  ["“", { run: /[^”"\\]+/y, close: "”" }],
  ["‘", { run: /[^’'\\]+/y, close: "’" }],
]);
const LITERALS = new Map<string, unknown>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);

export interface Damage {
  kind: "cut" | "syntax" | "conflict";
  reason: string;
  /** Where reading stopped, and how many brackets were open there. */
  at: number;
  depth: number;
  /** Where the last string began, if reading stopped in it or just after it. */
  suspectFrom: number;
  /** The outermost object's keys so far. */
  keys: string[];
  /** Those of its members that were read whole. */
  members: [string, unknown][];
  /** Enough was read to tell data from a bracket in prose. */
  isData: boolean;
}

/**
 * Reads the JSON value at `start`. It accepts other spellings that have one meaning (trailing
 * commas, comments, other quotes, bare keys, Python's literals, full-width separators, raw line
 * breaks) and never guesses: it closes nothing, and drops nothing.
 */
export function readValue(text: string, start: number): { value: unknown; end: number } | Damage {
  let at = start;
  let depth = 0;
  let lastString: number | undefined;
  let isData = false;
  let damage: Damage | undefined;
  const keys: string[] = [];
  const members: Damage["members"] = [];

  function stop(reason: string, kind?: Damage["kind"]): undefined {
    const suspectFrom = lastString ?? at;
    const where = at;
    kind ??= match(UNFINISHED) === undefined ? "syntax" : "cut";
    damage ??= { kind, reason, at: where, depth, suspectFrom, keys, members, isData };
  }

  function match(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  }

  function peek(): string {
    while (match(BLANK));
    return text.charAt(at);
  }

  function take(marks: string): boolean {
    const next = peek();
    if (!next || !marks.includes(next)) return false;
    at++;
    lastString = undefined;
    return true;
  }

  function string(): string | undefined {
    const quote = QUOTES.get(peek());
    if (!quote) return undefined;
    lastString = at++;
    let result = match(quote.run) ?? "";
    while (text[at] !== quote.close) {
      const escaped = match(ESCAPE);
      if (!escaped) return stop("a string has a bad escape or mismatched quotes");
      result += (escaped === "\\'" ? "'" : JSON.parse(`"${escaped}"`)) + (match(quote.run) ?? "");
    }
    at++;
    return result;
  }

  function items(close: string, item: () => unknown) {
    at++;
    if (++depth > MAX_DEPTH) {
      isData = true;
      stop(`it nests more than ${MAX_DEPTH} deep`, "syntax");
    }
    while (!damage && !take(close)) {
      const last = item();
      if (damage || take(close)) break;
      if (!take(",，")) stop(`expected "," or "${close}" (a quote inside a string needs a \\)`);
      // Prose has lists of numbers too, such as [0, 1).
      isData ||= typeof last !== "number";
    }
    depth--;
  }

  function object() {
    const entries = new Map<string, unknown>();
    items("}", () => {
      const key = string() ?? match(WORD);
      if (damage || key === undefined || !take(":：")) return stop('expected "key":');
      isData = true;
      if (depth === 1) keys.push(key);
      const item = value();
      if (depth === 1 && !damage) members.push([key, item]);
      if (entries.has(key) && !isDeepStrictEqual(entries.get(key), item)) {
        stop(`the key ${JSON.stringify(key)} has two values`, "conflict");
      }
      return entries.set(key, item);
    });
    return Object.fromEntries(entries);
  }

  function array() {
    const list: unknown[] = [];
    items("]", () => {
      list.push(value());
      return list.at(-1);
    });
    return list;
  }

  function value(): unknown {
    const next = peek();
    if (next === "{") return object();
    if (next === "[") return array();
    if (QUOTES.has(next)) return string();
    const from = at;
    const digits = match(NUMBER);
    if (digits) return isExact(digits) ? Number(digits) : stop("a number is too large", "syntax");
    const literal = LITERALS.get(match(WORD) ?? "");
    if (literal !== undefined) return literal;
    at = from;
    return stop("expected a value");
  }

  const result = value();
  return damage ?? { value: result, end: at };
}

/** A long id written as a number would come back as a different one. */
function isExact(digits: string): boolean {
  const number = Number(digits);
  if (!Number.isFinite(number)) return false;
  if (Number.isSafeInteger(number) || /[.eE]/.test(digits)) return true;
  return String(number) === digits;
}
