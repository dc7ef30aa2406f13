import type { CaseResult } from "../../eval/score-case.js";
import { groupBy, largestGroups } from "../../group-by.js";
import { excerpt } from "../../json.js";
import type { Case } from "../../target.js";
import type { Labels } from "../labels.js";

const MOST_CLUSTERS = 12;
const SHOWN_PER_CLUSTER = 4;
const MOST_PASSES = 6;
const MOST_OTHERS = 60;
/** In characters, of one value and of all the unscored cases together. */
const LONGEST_VALUE = 1200;
const OTHERS_ROOM = 12_000;

/** What the proposer is shown of the working cases. */
export function briefOf(results: Map<Case, CaseResult>, working: Case[], labels: Labels) {
  const scored = [...results].map(([item, result]) => ({ item, result }));
  const failures = scored.filter(({ result }) => result.status === "fail");
  const passes = scored.filter(({ result }) => result.status === "pass");
  const clusters = largestGroups(
    failures,
    ({ item, result }) => mistake(item, result, labels),
    MOST_CLUSTERS,
  );

  return {
    score: `${passes.length} of ${passes.length + failures.length} cases pass`,
    failures: clusters.map(([kind, members]) => ({
      kind,
      count: members.length,
      cases: members.slice(0, SHOWN_PER_CLUSTER).map(({ item, result }) => ({
        ...show(item),
        answer: clip(result.output),
        reason: clip(result.reason),
      })),
    })),
    passes: passes.slice(0, MOST_PASSES).map(({ item }) => show(item)),
    other_cases: spread(
      working.filter((item) => !results.has(item)),
      labels,
    ),
  };
}

/** Failures with the same cause share a name. */
function mistake({ expected }: Case, { output, mismatches }: CaseResult, labels: Labels): string {
  if (output === undefined) return "no usable answer";
  if (!mismatches) return "failed a check or a criterion";
  const wanted = labels.of(expected);
  if (wanted !== labels.of(output)) return `should be ${wanted}`;
  return `wrong ${mismatches.map(({ field }) => field || "answer").join(", ")}`;
}

/** Right answers cost no call, and show where one label ends and the next begins. */
function spread(cases: Case[], labels: Labels) {
  const answered = cases.filter(({ expected }) => expected !== undefined);
  const groups = [...groupBy(answered, ({ expected }) => labels.of(expected)).values()];
  const each = Math.ceil(MOST_OTHERS / groups.length);
  const shown = groups
    .flatMap((group) => group.slice(0, each))
    .slice(0, MOST_OTHERS)
    .map(show);
  const share = Math.min(1, OTHERS_ROOM / JSON.stringify(shown).length);
  return shown.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

function show({ input, expected, criteria, must_pass }: Case) {
  return { input: clip(input), expected: clip(expected), criteria, must_pass };
}

function clip(value: unknown): unknown {
  const fits = JSON.stringify(value ?? null).length <= LONGEST_VALUE;
  return fits ? value : excerpt(value, LONGEST_VALUE);
}
