import { z } from "zod";

const node = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  oneOf: z.array(z.unknown()).optional(),
});

/** As much of a JSON Schema as reading a cell takes. The runner does the validating. */
export interface Shape {
  types: string[];
  /** The allowed values, or none if the schema does not list them. */
  labels: unknown[];
  fields: Map<string, Shape>;
  required: string[];
}

export function shapeOf(schema: unknown): Shape {
  const data = node.safeParse(schema).data ?? {};
  const branches = (data.anyOf ?? data.oneOf ?? []).map(shapeOf);
  const listed = branches.every(({ labels, types }) => labels.length || types.join() === "null");
  const own = data.enum ?? (data.const === undefined ? [] : [data.const]);
  const fields = Object.entries(data.properties ?? {});
  return {
    types: [data.type ?? [], ...branches.map(({ types }) => types)].flat(),
    labels: [...own, ...(listed ? branches.flatMap(({ labels }) => labels) : [])],
    fields: new Map(fields.map(([name, field]) => [name, shapeOf(field)])),
    required: data.required ?? [],
  };
}

/** The field that a bare value stands for: the only one, the only required one, or the only label. */
export function mainField({ fields, required }: Shape): string | undefined {
  const names = [...fields.keys()];
  const labelled = names.filter((name) =>
    fields.get(name)?.labels.some((label) => typeof label === "string"),
  );
  return [names, required, labelled].find((list) => list.length === 1)?.[0];
}
