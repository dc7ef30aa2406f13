import { z } from "zod";
import { askStdlib } from "../eval/ask-stdlib.js";
import { ImproverError } from "../improver-error.js";
import { excerpt, isObject } from "../json.js";
import { readSource } from "../read-source.js";
import type { Case, Progress, Target } from "../target.js";
import { inputKey } from "./input-key.js";
import { parseCases } from "./parse-cases.js";
import { shapeOf } from "./shape.js";

/** A reply of ten cases fits a default token cap. */
const BATCH = 10;
const INPUTS_SHOWN = 60;
const FRUITLESS_TRIES = 2;

const draftSchema = z.object({
  input: z.union([z.string().trim().min(1), z.record(z.string(), z.unknown())]),
  criteria: z.array(z.string().trim().min(1)).min(1),
});

export interface DraftOptions extends Pick<Target, "file" | "ask" | "editor"> {
  count: number;
  /** The cases there already are. No draft repeats one, and no model is shown them. */
  existing?: Case[];
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Has a strong model write up to `count` new inputs with criteria, marked as unreviewed. */
export async function draftCases(options: DraftOptions): Promise<Case[]> {
  const { ask, count, existing = [], signal } = options;
  if (!ask) {
    throw new ImproverError(
      "no_model",
      "Writing cases needs a strong model, and the embedded one is too weak. " +
        "Set models.main in reyn.yaml (in code, pass `ask`).",
    );
  }
  const { parts, ...skill } = await options.editor.read(await readSource(options.file));
  const known = [...existing, ...parts.examples, ...parts.bank];
  const taken = new Set(known.map(({ input }) => inputKey(input)));
  const fitsSkill = inputCheck(skill.input);
  const drafts: Omit<Case, "id">[] = [];
  let problem = "its inputs were repeats, or did not fit the skill's input";

  for (let fruitless = 0; drafts.length < count && fruitless < FRUITLESS_TRIES; ) {
    options.onProgress?.({ phase: "drafting", done: drafts.length, total: count });
    const request = {
      instructions: parts.texts,
      input_schema: skill.input,
      output_schema: skill.output,
      already_written: drafts.slice(-INPUTS_SHOWN).map(({ input }) => excerpt(input)),
      count: Math.min(BATCH, count - drafts.length),
    };
    const reply = z.object({ cases: z.array(z.unknown()) });
    const answer = await askStdlib({ ask, skill: "draft_cases", request, reply, signal });
    if ("problem" in answer) problem = answer.problem;

    const had = drafts.length;
    for (const row of "value" in answer ? answer.value.cases : []) {
      const draft = draftSchema.safeParse(row).data;
      if (!draft || !fitsSkill(draft.input) || taken.has(inputKey(draft.input))) continue;
      taken.add(inputKey(draft.input));
      drafts.push({ ...draft, origin: "model" });
    }
    fruitless = drafts.length > had ? 0 : fruitless + 1;
  }
  if (drafts.length > 0) return parseCases(drafts.slice(0, count));
  const message = `The model wrote no usable case: ${problem}. Try again, or try another model.`;
  throw new ImproverError("draft_failed", message);
}

/** Catches the usual slip, a missing field. The runner checks the rest when a case is run. */
function inputCheck(schema: object | null): (input: unknown) => boolean {
  const { fields, required } = shapeOf(schema);
  return (input) =>
    isObject(input) ? schema !== null && required.every((name) => name in input) : fields.size <= 1;
}
