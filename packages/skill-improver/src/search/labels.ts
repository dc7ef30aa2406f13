import { canonicalJson, isObject, leavesOf } from "../json.js";

/** What the answers of a task look like, told from its output schema and from the answers. */
export interface Labels {
  /** The part of an answer that is a choice among a few values. */
  of(output: unknown): string;
  /** Whether answers also hold text that is no such choice. */
  hasFreeText: boolean;
}

export function findLabels(outputs: unknown[], schema: object | null): Labels {
  const listed = new Set(listedValues(schema));
  const columns = new Map<string, unknown[]>();
  for (const [field, value] of outputs.flatMap(fieldsOf)) {
    const column = columns.get(field) ?? [];
    column.push(value ?? null);
    columns.set(field, column);
  }

  const isListed = (value: unknown) => typeof value !== "string" || listed.has(value);
  const isChoice = (values: unknown[]) =>
    values.every((value) => typeof value !== "object" || value === null) &&
    (values.every((value) => listed.has(value)) || new Set(values).size <= values.length / 2);
  const choices = [...columns].filter(([, values]) => isChoice(values)).map(([field]) => field);
  const others = [...columns].filter(([field]) => !choices.includes(field));
  return {
    of: (output) =>
      canonicalJson(Object.fromEntries(fieldsOf(output).filter(([key]) => choices.includes(key)))),
    hasFreeText: others.some(([, values]) => !leavesOf(values).every(isListed)),
  };
}

function fieldsOf(output: unknown): [string, unknown][] {
  return isObject(output) ? Object.entries(output) : [["answer", output]];
}

function listedValues(schema: unknown): unknown[] {
  if (typeof schema !== "object" || schema === null) return [];
  return Object.entries(schema).flatMap(([key, value]) =>
    key === "enum" || key === "const" ? leavesOf(value) : listedValues(value),
  );
}
