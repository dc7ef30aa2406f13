import { groupBy } from "../group-by.js";
import { canonicalJson, isObject } from "../json.js";
import type { Case } from "../target.js";
import { inferSchema, tidyLabels } from "./infer-schema.js";
import { inputKey } from "./input-key.js";

/** An input that the data answers in more than one way. */
export interface Conflict {
  input: unknown;
  answers: { expected: unknown; count: number }[];
}

export interface NewSkill {
  /** The text of a small-tier JSON skill. */
  source: string;
  cases: Case[];
  /** Left out of `cases`: no skill can pass them all, and a person must say which is right. */
  conflicts: Conflict[];
  duplicates: number;
  unlabelled: number;
  /** For each field of the answer that is a label, its values. */
  labels: Record<string, unknown[]>;
}

/** A first draft from a prompt and labelled rows. It has no examples, so every case is unseen. */
export function skillFromCases(draft: { name: string; prompt: string; cases: Case[] }): NewSkill {
  const labelled = draft.cases.filter(({ expected }) => expected !== undefined);
  const answers = tidyLabels(labelled.map(({ expected }) => fieldsOf(expected, "answer")));
  const rows = labelled.map((item, index) => ({
    ...item,
    input: fieldsOf(item.input, "text"),
    expected: answers[index] ?? {},
  }));

  const groups = groupBy(rows, ({ input }) => inputKey(input));
  const cases: Case[] = [];
  const conflicts: Conflict[] = [];
  let duplicates = 0;
  for (const group of groups.values()) {
    const versions = [...groupBy(group, ({ expected }) => canonicalJson(expected)).values()];
    if (versions.length === 1) {
      cases.push(group.find(({ must_pass }) => must_pass) ?? group[0]);
      duplicates += group.length - 1;
    } else {
      const answers = versions.map((same) => ({ expected: same[0].expected, count: same.length }));
      conflicts.push({ input: group[0].input, answers });
    }
  }

  const input = inferSchema(rows.length ? rows.map((row) => row.input) : [{ text: "" }], "input");
  const output = inferSchema(rows.length ? answers : [{ answer: "" }], "output");
  const labels = Object.entries(output.properties).flatMap(([field, schema]) =>
    schema.enum ? [[field, schema.enum] as const] : [],
  );
  return {
    source: skillText(draft.name, draft.prompt, input, output),
    cases,
    conflicts,
    duplicates,
    unlabelled: draft.cases.length - labelled.length,
    labels: Object.fromEntries(labels),
  };
}

type Schema = ReturnType<typeof inferSchema>;

function skillText(name: string, prompt: string, input: Schema, output: Schema): string {
  const steps = prompt
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  const [given, wanted] = [input, output].map(({ properties }) =>
    Object.keys(properties).join(", "),
  );
  const skill = {
    efi: 1,
    name,
    tier: "small",
    description: `Gives the ${wanted} for the ${given}.`,
    when: [`The ${given} is known and the ${wanted} is needed.`],
    input: { description: `The ${given}.`, schema: input },
    steps,
    output: { format: "json", description: `The ${wanted}.`, schema: output },
    examples: [],
    boundaries: ["Go by what the input says. Do not invent facts."],
  };
  return `${JSON.stringify(skill, null, 2)}\n`;
}

function fieldsOf(value: unknown, name: string): Record<string, unknown> {
  return isObject(value) ? value : { [name]: value };
}
