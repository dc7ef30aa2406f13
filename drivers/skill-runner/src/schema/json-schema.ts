/** The keywords that the runner reads itself. Users' schemas may hold any others. */
export interface JsonSchema {
  [keyword: string]: unknown;
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, Subschema>;
  additionalProperties?: Subschema;
  required?: string[];
  items?: Subschema | Subschema[];
  prefixItems?: Subschema[];
  anyOf?: Subschema[];
  oneOf?: Subschema[];
  allOf?: Subschema[];
}

export type Subschema = JsonSchema | boolean;

/** The way to a value inside JSON. */
export type Path = (string | number)[];

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function pointerPath(pointer: string): string[] {
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    root,
  );
}

export function resolveRef(ref: string, root: JsonSchema): JsonSchema | undefined {
  const target = /^#(\/|$)/.test(ref) && valueAt(root, pointerPath(decodeURIComponent(ref)));
  return isObject(target) ? target : undefined;
}

/** A schema, and every schema that it refers to or is combined from. */
export function branches(schema: Subschema | undefined, root: JsonSchema): JsonSchema[] {
  const found = new Set(isObject(schema) ? [schema] : []);
  for (const { $ref, anyOf = [], oneOf = [], allOf = [] } of found) {
    const target = $ref === undefined ? undefined : resolveRef($ref, root);
    for (const part of [target, ...anyOf, ...oneOf, ...allOf]) if (isObject(part)) found.add(part);
  }
  return [...found];
}

/** The schema of one property or item. */
export function child(schema: JsonSchema, key: string | number): Subschema | undefined {
  const { properties = {}, items, prefixItems } = schema;
  if (typeof key === "number")
    return Array.isArray(items) ? items[key] : (prefixItems?.[key] ?? items);
  return Object.hasOwn(properties, key) ? properties[key] : schema.additionalProperties;
}

/** The only values that a schema allows, if it lists them. */
export function listedValues(schema: JsonSchema): unknown[] | undefined {
  return schema.const === undefined ? schema.enum : [schema.const];
}
