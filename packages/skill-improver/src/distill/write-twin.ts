import { count } from "../count.js";
import { ImproverError } from "../improver-error.js";
import { isObject } from "../json.js";
import { errorsIn } from "../search/candidate.js";
import { bankChanges } from "../search/example-changes.js";
import type { Finding } from "../search/finding.js";
import { findLabels, type Labels } from "../search/labels.js";
import type { Lesson } from "../search/lessons.js";
import { pickTelling } from "../search/pick-examples.js";
import type { Editor, Example, Parts, SkillContent } from "../target.js";
import { closeSchema } from "./close-schema.js";
import { MODEL_LABELLED } from "./teach.js";
import { withTwinHeader } from "./twin-header.js";

/** The small tier shows two or three examples on every run, a counter-example among them. */
const FIXED = { count: 3, characters: 3000 };

export type Twin = NonNullable<Finding["candidate"]>;

export interface Original {
  name: string;
  file: string;
  source: string;
  skill: SkillContent;
  editor: Editor;
}

/** The small-tier form: fixed steps, a closed schema, a few fixed examples and a bank of the rest. */
export async function writeTwin(
  original: Original,
  { name, texts, lessons }: { name: string; texts: Parts["texts"]; lessons: Lesson[] },
): Promise<Twin> {
  const { skill, editor } = original;
  const { examples, bank } = skill.parts;
  const answers = [...examples, ...bank, ...lessons.map(({ example }) => example)].map(
    ({ output }) => output,
  );
  const labels = findLabels(answers, skill.output);
  const kept = examples.slice(0, FIXED.count - 1);
  const fixed = pickFixed(lessons, labels, kept);
  const start = {
    texts,
    examples: [...kept, ...fixed.map(({ example }) => example)],
    bank: [...examples.slice(kept.length), ...bank],
  };
  const rest = lessons.filter((lesson) => !fixed.includes(lesson));
  const [banking] = bankChanges(rest, labels, start);

  const copied = [...fixed.map((lesson) => lesson.case), ...(banking?.copied ?? [])];
  const labelled = copied.filter(({ tags }) => tags?.includes(MODEL_LABELLED)).length;
  const share = labelled > 0 ? `, ${labelled} of them ${MODEL_LABELLED}` : "";
  const note = `distilled from ${original.name}, with ${count(copied.length, "new example")}${share}`;
  const schema = isObject(skill.output) ? closeSchema(skill.output, answers) : null;
  const bare = withTwinHeader(original.source, original.file, { name, schema, notes: [note] });
  const source = await editor.edit(bare, banking?.apply(start) ?? start, banking?.bankUse);

  const [error] = errorsIn(await editor.read(source));
  if (!error) return { source, note, copied };
  const advice = `Check that the cases and examples of ${original.name} fit its schemas.`;
  throw new ImproverError("invalid_skill", `${name} would be invalid: ${error.message}. ${advice}`);
}

function pickFixed(lessons: Lesson[], labels: Labels, kept: Example[]): Lesson[] {
  const pick = (from: Lesson[], count: number) =>
    pickTelling(from, labels, [], { ...FIXED, count });
  const declining = lessons.filter(({ example }) => declines(example));
  const counter = pick(declining, kept.some(declines) ? 0 : 1);
  const others = lessons.filter(({ example }) => !declines(example));
  return [...counter, ...pick(others, FIXED.count - kept.length - counter.length)];
}

/** A counter-example: the first thing that it answers is that it has no answer. */
function declines({ output }: Example): boolean {
  const [first] = isObject(output) ? Object.values(output) : [output];
  return /^(null|\[\]|"(none|other|unknown|unclear)")$/i.test(JSON.stringify(first ?? null));
}
