import { isDeepStrictEqual } from "node:util";
import type { Endpoint } from "../endpoint/endpoint.js";
import { extractAnswer } from "../reply/extract-answer.js";
import { extractText } from "../reply/extract-text.js";
import type { Reply } from "../reply/reply.js";
import { RunnerError } from "../runner-error.js";
import { valueAt } from "../schema/json-schema.js";
import { compileSkill } from "../skill/compile-skill.js";
import { end, type Phase, type Port, type Skill, type Tier } from "../skill/skill.js";
import { type Allowance, askModel } from "./ask-model.js";
import { textsIn } from "./input.js";
import { dropInvented, literalFields } from "./literal.js";
import { buildPrompt } from "./prompt.js";

export interface Task {
  skill: Skill;
  tier: Tier;
  input: unknown;
  /** What literal strings must occur in. */
  request: unknown;
  /** The phases visited so far. It grows as the run goes, so that a failure has it too. */
  phasePath: string[];
}

export interface Answer {
  output: unknown;
  dropped: string[];
}

export async function runPhases(
  task: Task,
  endpoint: Endpoint,
  allowance: Allowance,
): Promise<Answer> {
  const { skill, input, phasePath } = task;
  const earlier = new Map<string, unknown>();

  for (let phase = skill.phases[0]; ; ) {
    const { name, output: port, maxVisits } = phase;
    if (phasePath.filter((visited) => visited === name).length >= maxVisits) {
      const message = `Phase "${name}" has had its ${maxVisits} visits and the run has not ended: ${phasePath.join(", ")}.`;
      throw new RunnerError("too_many_visits", message, { fault: "answer" });
    }
    if (name) phasePath.push(name);

    const messages = buildPrompt(skill, phase, input, earlier);
    const accept = (reply: Reply) => acceptReply(task, phase, reply);
    const { next, ...answer } = await askModel(
      endpoint,
      { messages, schema: port.schema, accept },
      allowance,
    );
    if (!next || !name) return answer;
    earlier.delete(name);
    earlier.set(name, answer.output);
    phase = next;
  }
}

function acceptReply(task: Task, phase: Phase, reply: Reply): Answer & { next?: Phase } {
  const { skill, tier, request } = task;
  const validators = compileSkill(skill);
  const faultIn = (port: Port, value: unknown) => {
    const fault = validators.get(port)?.fault(value);
    return fault && `The answer does not fit the schema: ${fault}.`;
  };
  const output = phase.output.schema
    ? extractAnswer(reply, (value) => faultIn(phase.output, value))
    : extractText(reply);

  const to = routeFrom(phase, output);
  if (to !== end)
    return { output, dropped: [], next: skill.phases.find(({ name }) => name === to) };

  const fault = phase.output !== skill.output && faultIn(skill.output, output);
  if (fault) throw new RunnerError("invalid_answer", fault, { fault: "answer", output });

  const { schema } = skill.output;
  const validator = validators.get(skill.output);
  if (!schema || !validator) return { output, dropped: [] };
  const rule = { schema, fields: literalFields(skill, tier), texts: textsIn(request) };
  const { dropped, stuck } = dropInvented(output, rule, validator);
  if (stuck === undefined) return { output, dropped };
  // The answer is left out of the error, since the made-up string must not reach the caller.
  const message = `"${stuck}" must be copied word for word from the input.`;
  throw new RunnerError("invalid_answer", message, { fault: "answer" });
}

function routeFrom({ routes }: Phase, output: unknown): string {
  const holds = ([key, value]: [string, unknown]) =>
    isDeepStrictEqual(valueAt(output, [key]) ?? null, value);
  return routes.find((route) => Object.entries(route.if ?? {}).every(holds))?.to ?? end;
}
