import { inferSchema } from "../cases/infer-schema.js";
import { groupBy } from "../group-by.js";
import { isObject } from "../json.js";

type Schema = Record<string, unknown>;

/** With any of these, an object's keys are not all in its `properties`. */
const OTHER_KEYS = ["$ref", "allOf", "anyOf", "oneOf", "if", "patternProperties"];

/** Narrows an output schema to the keys and labels that it declares or that `answers` use. */
export function closeSchema(schema: Schema, answers: unknown[]): Schema {
  const closed = closeKeys(schema, answers);
  if (!isObject(closed.properties)) return closed;
  const { properties: inferred } = inferSchema(answers.filter(isObject), "output");
  const fields = Object.entries(closed.properties).map(([name, field]) => {
    const isLabel = inferred[name]?.enum && isObject(field);
    return [name, isLabel ? listLabels(field, valuesOf(answers, name)) : field];
  });
  return { ...closed, properties: Object.fromEntries(fields) };
}

function closeKeys(schema: Schema, values: unknown[]): Schema {
  if (isObject(schema.items)) {
    return { ...schema, items: closeKeys(schema.items, values.filter(Array.isArray).flat()) };
  }
  const isMap = isObject(schema.additionalProperties);
  if (isMap || OTHER_KEYS.some((keyword) => keyword in schema)) return schema;

  const declared = isObject(schema.properties) ? schema.properties : {};
  const seen = schema.additionalProperties === false ? {} : seenFields(values);
  const required = Array.isArray(schema.required) ? schema.required : [];
  const named = Object.fromEntries(required.map((name) => [name, {}]));
  const fields = Object.entries({ ...declared, ...named, ...seen, ...declared }).map(
    ([name, field]) => [name, isObject(field) ? closeKeys(field, valuesOf(values, name)) : field],
  );
  if (fields.length === 0) return schema;
  return { ...schema, properties: Object.fromEntries(fields), additionalProperties: false };
}

/** Each may be null, which is the small tier's answer where the input does not say. */
function seenFields(values: unknown[]): Schema {
  const { properties } = inferSchema(values.filter(isObject), "input");
  const fields = Object.entries(properties).map(([name, { type = "null" }]) => {
    const types = [...new Set([type, "null"].flat())];
    return [name, types.length > 1 ? { type: types } : {}];
  });
  return Object.fromEntries(fields);
}

/** A label that was seen only once is a sign that others have not been seen at all. */
function listLabels(field: Schema, values: unknown[]): Schema {
  const labels = groupBy(
    values.filter((value) => typeof value === "string"),
    String,
  );
  const isComplete = labels.size > 1 && [...labels.values()].every(({ length }) => length > 1);
  if (!isComplete || !field.type || "enum" in field) return field;
  const orNull = [field.type].flat().includes("null") ? [null] : [];
  return { ...field, enum: [...[...labels.keys()].sort(), ...orNull] };
}

function valuesOf(objects: unknown[], name: string): unknown[] {
  return objects.filter(isObject).flatMap((one) => (name in one ? [one[name]] : []));
}
