import { CellError, readCell } from "../cases/read-cell.js";
import { mainField, type Shape, shapeOf } from "../cases/shape.js";
import { excerpt, isObject } from "../json.js";

/**
 * An expected output as the skill would give it: `Billing` becomes `{ queue: "billing" }`.
 * Throws a `CellError` for a field or label that the skill lacks, as no version could pass that.
 */
export function fitExpected(expected: unknown, outputSchema: object): unknown {
  const shape = shapeOf(outputSchema);
  if (shape.fields.size === 0) return fitValue(expected, shape);

  const fields = `The skill's output has the fields ${[...shape.fields.keys()].join(", ")}.`;
  const main = mainField(shape);
  const given = isObject(expected) ? expected : main ? { [main]: expected } : {};
  if (Object.keys(given).length === 0) throw new CellError(`${fields} Give a JSON object.`);
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => {
      const field = shape.fields.get(name);
      if (!field) throw new CellError(`There is no field ${excerpt(name)}. ${fields}`);
      return [name, fitValue(value, field)];
    }),
  );
}

function fitValue(given: unknown, shape: Shape): unknown {
  const value = typeof given === "string" ? readCell(given, shape) : given;
  const { labels } = shape;
  if (labels.length === 0 || typeof value === "object" || labels.includes(value)) return value;
  throw new CellError(
    `${excerpt(value)} is not one of the skill's labels: ${excerpt(labels, 400)}`,
  );
}
