import { fieldOf, leavesOf } from "./leaves.js";

/** A field with no enum counts as a label when each of its values has this many rows on average. */
const ROWS_PER_VALUE = 3;
const MAX_SCHEMA_DEPTH = 8;

/** One field of the output, as a class for each row. */
export interface Label {
  field: string;
  classes: Int32Array;
  count: number;
}

/**
 * The output's enum and boolean fields. Where the schema has none, as with a text output, the
 * fields that most rows fill from a few repeated values.
 */
export function labelsOf(outputs: unknown[], schema: unknown): Label[] {
  const declared = new Set(enumFields(schema, schema, [], 0));
  const columns = new Map<string, Map<number, string>>();
  outputs.forEach((output, row) => {
    for (const { path, value } of leavesOf(output)) {
      const field = fieldOf(path);
      if (value === null || (declared.size > 0 && !declared.has(field))) continue;
      const column = columns.get(field) ?? new Map<number, string>();
      columns.set(field, column.set(row, `${column.get(row) ?? ""}\0${value}`));
    }
  });

  return [...columns]
    .filter(([, column]) => declared.size > 0 || column.size > outputs.length / 2)
    .map(([field, column]) => {
      const ids = new Map<string | undefined, number>();
      const classes = Int32Array.from(outputs, (_, row) => {
        const value = column.get(row);
        if (!ids.has(value)) ids.set(value, ids.size);
        return ids.get(value) ?? 0;
      });
      return { field, classes, count: ids.size };
    })
    .filter(({ count }) => declared.size > 0 || count * ROWS_PER_VALUE <= outputs.length);
}

/** Names a row's classes under all the labels together. */
export function classOf(labels: Label[], row: number): string {
  return labels.map(({ classes }) => classes[row]).join();
}

function enumFields(node: unknown, root: unknown, path: string[], depth: number): string[] {
  if (!isObject(node) || depth > MAX_SCHEMA_DEPTH) return [];
  if ("enum" in node || "const" in node || [node.type].flat().includes("boolean")) {
    return [fieldOf(path)];
  }
  const inPlace = [node.items, node.anyOf, node.oneOf, node.allOf, resolve(node.$ref, root)].flat();
  const properties = Object.entries(isObject(node.properties) ? node.properties : {});
  return [
    ...inPlace.flatMap((child) => enumFields(child, root, path, depth + 1)),
    ...properties.flatMap(([key, child]) => enumFields(child, root, [...path, key], depth + 1)),
  ];
}

function resolve(ref: unknown, root: unknown): unknown {
  if (typeof ref !== "string" || !ref.startsWith("#/")) return undefined;
  const steps = ref.slice(2).split("/");
  return steps.reduce((node, step) => (isObject(node) ? node[step] : undefined), root);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
