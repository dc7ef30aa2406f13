import { z } from "zod";
import * as field from "../fields.js";

const lines = z.array(z.string());

/** `skill.schema.json` is this, published for editors. */
export const jsonSkillFormat = z
  .strictObject({
    $schema: z.string().optional(),
    efi: field.version.describe("The version of this format."),
    name: field.name.describe("Identifies the skill, whatever its file is called."),
    version: z.string().optional().describe("The skill's own version."),
    tier: field.tier.describe("The model that runs it."),
    description: z.string().describe("What it does, in one sentence. Opens the prompt."),
    when: lines.describe("When to use it. Not shown to the model."),
    input: z.strictObject({ ...field.note, schema: field.jsonSchema }),
    steps: lines.describe("What the model does, in order."),
    output: z.strictObject({
      format: z.literal("json").optional(),
      schema: field.jsonSchema,
      ...field.note,
      literal: field.literal.optional(),
    }),
    examples: field.examples.optional().describe("Shown in every run."),
    boundaries: lines.describe("What the model must not do, and what to do when in doubt."),
    notes: lines.optional().describe("For maintainers. Not shown to the model."),
    examples_per_call: field.examplesPerCall.optional(),
    bank_hint: field.bankHint.optional(),
    example_bank: field.examples.optional().describe("Each run is shown the most useful few."),
  })
  .meta({ title: "Skill" });
