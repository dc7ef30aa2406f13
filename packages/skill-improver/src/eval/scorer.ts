import { z } from "zod";
import { ImproverError } from "../improver-error.js";
import { excerpt, isObject } from "../json.js";
import type { Case } from "../target.js";
import { type Match, matchExactly, matchExpected } from "./match.js";

/** A number is a score from 0 to 1, and only 1 passes. */
export type Verdict = boolean | number | { pass: boolean; score?: number; reason?: string };

/** Takes the place of the comparison with `expected`. Criteria are still judged. */
export type Scorer = (answer: Case & { output: unknown }) => Verdict | Promise<Verdict>;

const score = z.number().min(0).max(1);
const verdictSchema = z.union([
  z.boolean().transform((pass) => ({ pass, score: Number(pass) })),
  score.transform((value) => ({ pass: value === 1, score: value })),
  z
    .object({ pass: z.boolean(), score: score.optional(), reason: z.string().optional() })
    .transform((verdict) => ({ ...verdict, score: verdict.score ?? Number(verdict.pass) })),
]);

/** How a case's output is checked in code, if it can be. `"exact"` also refuses extra fields. */
export function checkOf(
  item: Case,
  scorer?: Scorer | "exact",
): ((output: unknown) => Match | Promise<Match>) | undefined {
  if (typeof scorer === "function") {
    return async (output) => readVerdict(await scorer({ ...item, output }));
  }
  const { expected } = item;
  // `{}` would pass any answer.
  if (expected == null || (isObject(expected) && Object.keys(expected).length === 0)) return;
  return (output) => (scorer === "exact" ? matchExactly : matchExpected)(expected, output);
}

function readVerdict(verdict: unknown): Match {
  const { data } = verdictSchema.safeParse(verdict);
  if (data) return data.pass ? data : { reason: `the scorer gave ${data.score}`, ...data };
  throw new ImproverError(
    "invalid_scorer",
    `The scorer returned ${verdict === undefined ? "nothing" : excerpt(verdict)}. ` +
      "Return true or false, a number from 0 to 1, or { pass, score?, reason? }.",
  );
}
