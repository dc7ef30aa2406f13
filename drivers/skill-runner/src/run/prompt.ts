import { type Bank, createBank } from "../bank/bank.js";
import type { Message } from "../endpoint/request-body.js";
import { describeSchema } from "../schema/describe-schema.js";
import { type Example, end, type Phase, type Skill } from "../skill/skill.js";
import { fillInput, showInput } from "./input.js";

const openings = new WeakMap<Phase, Message[]>();
const banks = new WeakMap<Example[], Bank>();

/** What is the same in every run comes first, so that an endpoint's prefix cache hits. */
export function buildPrompt(
  skill: Skill,
  phase: Phase,
  input: unknown,
  earlier: Map<string, unknown>,
): Message[] {
  const opening = openings.get(phase) ?? buildOpening(skill, phase);
  openings.set(phase, opening);
  const bank = showsExamples(skill, phase) ? bankOf(skill) : undefined;
  const picks = bank?.pick(input, skill.examplesPerCall) ?? [];
  const hint = skill.bankHint ? bank?.hint(input) : undefined;
  const results = [...earlier].map(([name, output]) => `Result of ${name}:\n${showOutput(output)}`);
  const content = [showInput(skill.input, input), ...results].join("\n\n");
  const question = hint ? `${content}\nLikely answer: ${JSON.stringify(hint)}` : content;
  return [...opening, ...turns(skill, picks), { role: "user", content: question }];
}

/** The turns that follow an invalid answer. */
export function correction(answer: string, fault: string): Message[] {
  return [
    { role: "assistant", content: answer.trim() || "(nothing)" },
    {
      role: "user",
      content: `That answer cannot be used. ${fault}\nAnswer my last request again.`,
    },
  ];
}

function buildOpening(skill: Skill, phase: Phase): Message[] {
  const { description, schema } = phase.output;
  const lines = [
    phase.instructions,
    skill.input.description && `Input: ${skill.input.description}`,
    description && `Output: ${description}`,
    schema && `Answer with only JSON, in this shape: ${describeSchema(schema)}`,
  ];
  const examples = showsExamples(skill, phase) ? skill.parts.examples : [];
  return [{ role: "system", content: lines.filter(Boolean).join("\n") }, ...turns(skill, examples)];
}

/** Examples are of the whole skill, so they suit only a phase that gives its answer. */
function showsExamples(skill: Skill, phase: Phase): boolean {
  return phase.output === skill.output && phase.routes.some(({ to }) => to === end);
}

function bankOf(skill: Skill): Bank | undefined {
  const examples = skill.parts.bank;
  if (examples.length === 0) return undefined;
  const filled = (example: Example) => ({
    ...example,
    input: fillInput(skill.input, example.input),
  });
  const bank = banks.get(examples) ?? createBank(examples.map(filled), skill.output.schema);
  banks.set(examples, bank);
  return bank;
}

function turns(skill: Skill, examples: Example[]): Message[] {
  return examples.flatMap(({ input, output }) => [
    { role: "user", content: showInput(skill.input, fillInput(skill.input, input)) },
    {
      role: "assistant",
      content: skill.output.schema ? JSON.stringify(output) : showOutput(output),
    },
  ]);
}

function showOutput(output: unknown): string {
  return typeof output === "string" ? output : JSON.stringify(output);
}
