import { canonicalJson, excerpt, isObject, parseJson, soleValue } from "../json.js";

export interface Mismatch {
  /** A top-level field of the answer, or "" for the whole of it. */
  field: string;
  expected: unknown;
  actual: unknown;
}

export interface Match {
  pass: boolean;
  /** From 0 to 1, with partial credit. It is 1 only for a pass. */
  score: number;
  reason?: string;
  mismatches?: Mismatch[];
}

/**
 * An object passes when each top-level field of `expected` equals the output's, with null and
 * absent the same at every depth. Text passes when equal but for case and outer space.
 */
export function matchExpected(expected: unknown, output: unknown): Match {
  const isText = typeof output === "string";
  const answer = isText && typeof expected === "object" ? (parseJson(output) ?? output) : output;
  if (!isObject(expected) || !isObject(answer)) return matchWhole(expected, answer);

  const actual = Object.fromEntries(Object.keys(expected).map((field) => [field, answer[field]]));
  const mismatches = Object.keys(expected)
    .map((field) => ({ field, expected: expected[field], actual: actual[field] ?? null }))
    .filter((pair) => canonicalJson(pair.expected) !== canonicalJson(pair.actual));
  return mismatches.length ? failure(mismatches, leafCredit(expected, actual)) : PASS;
}

/** As `matchExpected`, but a field that is not expected fails the answer too. */
export function matchExactly(expected: unknown, output: unknown): Match {
  const answer = typeof output === "string" ? parseJson(output) : output;
  if (!isObject(expected) || !isObject(answer)) return matchExpected(expected, output);
  const absent = Object.fromEntries(Object.keys(answer).map((field) => [field, null]));
  return matchExpected({ ...absent, ...expected }, answer);
}

const PASS: Match = { pass: true, score: 1 };

function matchWhole(expected: unknown, actual: unknown): Match {
  // A label and an object that holds only that label are one answer.
  const [want, got] = [expected, actual].map((value) => soleValue(value) ?? value);
  const fold = (value: unknown) =>
    typeof value === "object"
      ? canonicalJson(value)
      : String(value).normalize().trim().toLowerCase();
  if (got !== undefined && fold(want) === fold(got)) return PASS;
  return failure([{ field: "", expected, actual }], leafCredit(expected, actual));
}

function failure(mismatches: Mismatch[], score: number): Match {
  const reason = mismatches
    .map(({ field, expected, actual }) => {
      return `${field && `${field}: `}expected ${excerpt(expected)}, got ${excerpt(actual)}`;
    })
    .join("; ");
  return { pass: false, score, reason, mismatches };
}

/** The share of leaves, on either side, that agree. An invented field costs as a missing one does. */
function leafCredit(expected: unknown, actual: unknown): number {
  const want = new Map(leaves(expected, ""));
  const got = new Map(leaves(actual, ""));
  const paths = [...new Set([...want.keys(), ...got.keys()])];
  const right = paths.filter((path) => want.get(path) === got.get(path)).length;
  // `{}` and null have the same leaves, none, and still differ.
  return right / Math.max(paths.length, right + 1);
}

function leaves(value: unknown, path: string): [string, unknown][] {
  if (value == null) return [];
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, `${path}\0${key}`));
}
