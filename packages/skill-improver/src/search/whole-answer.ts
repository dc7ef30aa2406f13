import { z } from "zod";
import type { CaseResult } from "../eval/score-case.js";
import { canonicalJson } from "../json.js";

const objectSchema = z.object({ properties: z.record(z.string(), z.unknown()) });

/**
 * An example must fit the output schema, but `expected` need not: it may spell an absent field as
 * null, give a bare label, or check only some fields. Returns a function that finds a form that
 * fits, falling back on an answer of the model's that passed the case.
 */
export function wholeAnswers(schema: object | null) {
  const shape = compile(schema);
  const [only, second] = Object.keys(objectSchema.safeParse(schema).data?.properties ?? {});
  return (expected: unknown, result?: CaseResult): unknown => {
    const forms = [
      expected,
      JSON.parse(canonicalJson(expected)),
      ...(only && !second ? [{ [only]: expected }] : []),
      ...(result?.status === "pass" ? [result.output] : []),
    ];
    return forms.find((form) => shape.safeParse(form).success);
  };
}

function compile(schema: object | null): z.ZodType {
  try {
    return schema ? z.fromJSONSchema({ ...schema }) : z.unknown();
  } catch {
    // zod lacks some keywords, such as `if`. The editor still checks the candidate as a whole.
    return z.unknown();
  }
}
