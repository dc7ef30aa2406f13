import { z } from "zod";
import { digest } from "../json.js";
import type { Case } from "../target.js";
import { inputKey } from "./input-key.js";
import { invalidCases } from "./invalid-cases.js";

const MAX_DEPTH = 64;

const value = z
  .unknown()
  .refine((item) => fitsDepth(item, MAX_DEPTH), `is nested more than ${MAX_DEPTH} levels deep`);

const texts = z
  .union([z.string().transform((text) => [text]), z.array(z.string())], "must be a list of texts")
  .transform((items) => items.map((item) => item.trim()).filter(Boolean));

const caseSchema = z.object(
  {
    id: z.union([z.string(), z.number().transform(String)], "must be a text or a number").nullish(),
    input: value.refine((input) => input != null, "is missing"),
    expected: value.optional(),
    criteria: texts.nullish(),
    tags: texts.nullish(),
    must_pass: z.boolean("must be true or false").nullish(),
    origin: z.enum(["live", "model"], 'must be "live" or "model", or left out').nullish(),
  },
  'must be an object such as {"input": …, "expected": …}',
);

/** Checks cases and fills in ids. An id made here depends on the input, not on its position. */
export function parseCases(
  rows: readonly unknown[],
  placeOf = (index: number) => `Case ${index + 1}`,
): Case[] {
  const givenAt = new Map<string, number>();
  const parsed = rows.map((row, index) => {
    const { data, error } = caseSchema.safeParse(row);
    if (error) throw invalidCases(placeOf(index), error.issues.map(describe).join(" "));
    if (!data.id) return data;
    const first = givenAt.get(data.id);
    if (first !== undefined) {
      const problem = `the id "${data.id}" is taken (${placeOf(first)}). Change or remove it.`;
      throw invalidCases(placeOf(index), problem);
    }
    givenAt.set(data.id, index);
    return data;
  });

  const copies = new Map<string, number>();
  function freshId(input: unknown): string {
    const stem = digest(inputKey(input));
    const copy = (copies.get(stem) ?? 0) + 1;
    copies.set(stem, copy);
    const id = copy === 1 ? stem : `${stem}-${copy}`;
    return givenAt.has(id) ? freshId(input) : id;
  }

  return parsed.map(({ id, input, expected, criteria, tags, must_pass, origin }) => ({
    id: id || freshId(input),
    input,
    ...(expected != null && { expected }),
    ...(criteria?.length && { criteria }),
    ...(tags?.length && { tags }),
    ...(must_pass && { must_pass }),
    ...(origin && { origin }),
  }));
}

function describe({ path, message }: z.core.$ZodIssue): string {
  return `${path.length ? `"${path.join(".")}"` : "a case"} ${message}.`;
}

function fitsDepth(item: unknown, depth: number): boolean {
  if (typeof item !== "object" || item === null) return true;
  return depth > 0 && Object.values(item).every((child) => fitsDepth(child, depth - 1));
}
