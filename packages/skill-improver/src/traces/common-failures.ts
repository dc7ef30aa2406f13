import { matchExpected } from "../eval/match.js";
import { groupBy, largestGroups } from "../group-by.js";
import { quote } from "./quote.js";
import { outcomeOf, type Trace } from "./trace.js";

const MAX_PATTERNS = 8;
const EXAMPLES_PER_PATTERN = 3;
/** A wrong value of up to this length is a label, and its confusions are worth counting apart. */
const LONGEST_LABEL = 40;

/** The most frequent ways of failing, each with its newest distinct examples, as Markdown. */
export function commonFailures(runs: Trace[]): string {
  const failures = runs.filter((run) => outcomeOf(run) === "fail");
  return largestGroups(failures, patternOf, MAX_PATTERNS)
    .map(([pattern, group]) => {
      const examples = [...groupBy(group, ({ input }) => quote(input)).values()]
        .slice(0, EXAMPLES_PER_PATTERN)
        .map(([newest]) => describe(newest));
      return `### ${group.length} × ${pattern}\n\n${examples.join("\n")}`;
    })
    .join("\n\n");
}

function patternOf({ error, output, feedback }: Trace): string {
  if (error) return `error ${quote(error.code)}`;
  const match =
    feedback?.expected === undefined ? undefined : matchExpected(feedback.expected, output);
  const [mismatch] = match?.mismatches ?? [];
  if (!mismatch) return "rejected by feedback";
  const { field, actual, expected } = mismatch;
  const place = field ? `field ${quote(field)}` : "output";
  return isLabel(actual) && isLabel(expected)
    ? `${place} was ${quote(actual)}, expected ${quote(expected)}`
    : `wrong ${place}`;
}

function describe({ input, output, error, feedback }: Trace): string {
  const details = {
    output,
    error: error?.message,
    expected: feedback?.expected,
    note: feedback?.note,
  };
  const lines = Object.entries(details)
    .filter(([, value]) => value !== undefined)
    .map(([label, value]) => `  - ${label}: ${quote(value)}`);
  return [`- input: ${quote(input)}`, ...lines].join("\n");
}

function isLabel(value: unknown): boolean {
  if (typeof value === "string") return value.length <= LONGEST_LABEL;
  return value === null || typeof value !== "object";
}
