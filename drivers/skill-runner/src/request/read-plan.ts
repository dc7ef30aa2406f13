import { z } from "zod";
import { RunnerError } from "../runner-error.js";
import { type Contract, parametersOf } from "./contracts.js";

export interface Step {
  want: string;
  args: Record<string, unknown>;
}

export interface Plan {
  plan: Step[];
  /** Arguments that the request does not give, as `contract.argument`. */
  missing: string[];
  /** Set when nothing may be called until the user says more. */
  question?: string;
  confidence?: number;
}

const maxSteps = 10;
const args = z.record(z.string(), z.unknown()).nullish();
const doubts = { ask: z.string().nullish(), confidence: z.number().optional() };
const parserOutput = z.union([
  z.object({ plan: z.array(z.object({ want: z.string(), args })).max(maxSteps), ...doubts }),
  z.object({ want: z.string().nullable(), args, ...doubts }),
]);

/** The calls that either tier's answer comes to, or what to ask before any is made. */
export function readPlan(output: unknown, dropped: string[], contracts: Contract[]): Plan {
  const refuse = (code: string, message: string) =>
    new RunnerError(code, message, { fault: "answer", output });
  const answer = parserOutput.safeParse(output).data;
  if (!answer) {
    const shapes = `{ want, args }, or { plan } with at most ${maxSteps} of those`;
    throw refuse("invalid_answer", `A request parser must answer ${shapes}.`);
  }

  const missing: string[] = [];
  const steps =
    "plan" in answer ? answer.plan : answer.want ? [{ ...answer, want: answer.want }] : [];
  const plan = steps.map(({ want, args }, at) => {
    const contract = contracts.find((offered) => offered.want === want);
    if (!contract) throw refuse("not_exposed", `The plan calls "${want}", which is not exposed.`);
    const { properties, required, closed } = parametersOf(contract);
    // The small tier's schema pools every contract's keys, and a model may fill another's.
    const belongs = (key: string) => "plan" in answer || !closed || Object.hasOwn(properties, key);
    const given = Object.entries(args ?? {}).filter(
      ([key, value]) => value !== null && belongs(key),
    );

    const prefix = "plan" in answer ? `plan.${at}.args.` : "args.";
    const lost = dropped.flatMap((path) =>
      path.startsWith(prefix) ? path.slice(prefix.length).split(".", 1) : [],
    );
    const absent = required.filter((key) => !given.some(([name]) => name === key));
    for (const key of new Set([...absent, ...lost.filter(belongs)])) missing.push(`${want}.${key}`);
    return { want, args: Object.fromEntries(given) };
  });

  const { confidence } = answer;
  const question = questionFor(
    missing,
    answer.ask?.trim(),
    plan.length === 0 || confidence === 0,
    contracts,
  );
  return {
    plan,
    missing,
    ...(question && { question }),
    ...(confidence !== undefined && { confidence }),
  };
}

/** The model's own question is in the user's language, so it comes first. */
function questionFor(
  missing: string[],
  ask: string | undefined,
  unsure: boolean,
  contracts: Contract[],
) {
  if (missing.length > 0)
    return `${ask || "I need to know more."} (Missing: ${missing.join(", ")})`;
  if (ask || !unsure) return ask;
  return `What would you like done? I can use ${contracts.map(({ want }) => want).join(", ")}.`;
}
