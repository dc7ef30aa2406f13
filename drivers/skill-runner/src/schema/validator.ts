import { Ajv, type ErrorObject } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { LRUCache } from "lru-cache";
import { type JsonSchema, type Path, pointerPath } from "./json-schema.js";

export interface Validator {
  /** What is wrong with a value, in words for a person or a model. Undefined if nothing is. */
  fault(value: unknown): string | undefined;
  /** Keywords and formats that are not enforced, most often because they are misspelt. */
  ignored: string[];
}

export class SchemaError extends Error {
  constructor(
    message: string,
    readonly path: Path = [],
  ) {
    super(message);
  }
}

const maxFaultsNamed = 3;
const maxValuesNamed = 30;
const metaValidators = new Map<typeof Ajv | typeof Ajv2020, Ajv | Ajv2020>();

// Keyed by text, so that the candidates of one skill share their compiled schemas.
const validators = new LRUCache<string, Validator>({ max: 256 });

export function validatorFor(schema: JsonSchema): Validator {
  const key = JSON.stringify(schema);
  const validator = validators.get(key) ?? compile(schema);
  validators.set(key, validator);
  return validator;
}

function compile({ $schema, ...schema }: JsonSchema): Validator {
  const Dialect = String($schema).includes("draft-0") ? Ajv : Ajv2020;
  const meta = metaValidators.get(Dialect) ?? new Dialect();
  metaValidators.set(Dialect, meta);
  const error = meta.validateSchema(schema) ? undefined : meta.errors?.[0];
  if (error) throw new SchemaError(explain(error), pointerPath(error.instancePath));

  // An Ajv instance keeps all that it ever compiled, so each schema has one of its own.
  const ignored = new Set<string>();
  const note = (message: unknown) => ignored.add(String(message).replace("strict mode: ", ""));
  const ajv = new Dialect({
    meta: false,
    validateSchema: false,
    allErrors: true,
    ownProperties: true,
    strict: false,
    strictSchema: "log",
    logger: { log: note, warn: note, error: note },
  });
  formats.default(ajv);
  for (const format of unknownFormats(schema, ajv)) {
    ajv.addFormat(format, true);
    note(`unknown format: "${format}"`);
  }
  try {
    const validate = ajv.compile(schema);
    return {
      fault: (value) => (validate(value) ? undefined : summarise(validate.errors ?? [])),
      ignored: [...ignored],
    };
  } catch (cause) {
    throw new SchemaError(cause instanceof Error ? cause.message : String(cause));
  }
}

/** JSON Schema says to ignore these, but Ajv throws on them while it reports unknown keywords. */
function unknownFormats(schema: JsonSchema, ajv: Ajv | Ajv2020): string[] {
  const named = JSON.stringify(schema).matchAll(/"format":"([^"]+)"/g);
  return [...named].flatMap(([, format]) => (format && !ajv.formats[format] ? [format] : []));
}

function summarise(errors: ErrorObject[]): string {
  const faults = errors.map((error) => {
    const place = pointerPath(error.instancePath).join(".");
    return `${place ? `"${place}"` : "it"} ${explain(error)}`;
  });
  return [...new Set(faults)].slice(0, maxFaultsNamed).join("; ");
}

function explain({ keyword, params, message }: ErrorObject): string {
  if (keyword === "additionalProperties") return `must not have "${params.additionalProperty}"`;
  if (keyword === "const") return `must be ${JSON.stringify(params.allowedValue)}`;
  if (keyword === "enum" && params.allowedValues.length <= maxValuesNamed) {
    return `must be one of ${JSON.stringify(params.allowedValues)}`;
  }
  return message ?? "is not valid";
}
