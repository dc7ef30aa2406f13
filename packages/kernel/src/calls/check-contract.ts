import { createRequire } from "node:module";
import type { Ajv, ErrorObject, Options, ValidateFunction } from "ajv";
import { KernelError, messageOf } from "../kernel-error.js";
import type { Contract } from "../scan/manifest.js";

const require = createRequire(import.meta.url);

// Compiling the meta-schema would double the cold start, and ajv refuses a keyword of the wrong
// type without it. As in JSON Schema itself, `format` and unknown keywords are annotations.
const AJV_OPTIONS: Options = {
  meta: false,
  validateSchema: false,
  validateFormats: false,
  strict: false,
  strictSchema: "log",
  ownProperties: true,
};

export interface Checks {
  args(value: unknown): void;
  result(value: unknown): void;
  /** A message for each keyword that checks nothing, most often because it is misspelt. */
  ignored: string[];
}

interface Compiled {
  validate: ValidateFunction;
  unknownKeywords: string[];
}

export type ContractChecker = (want: string, contract: Contract, source: string) => Checks;

/** Loads ajv on first use, so a kernel that makes no call never pays for it. */
export function createContractChecker(): ContractChecker {
  const known = new Map<string, Compiled>();

  return (want, contract, source) => {
    const ignored: string[] = [];

    function compileSide(side: "input" | "output"): ValidateFunction {
      const place = `${source}: provides.${want}.${side}`;
      try {
        const key = JSON.stringify(contract[side]);
        const compiled = known.get(key) ?? compile(contract[side]);
        known.set(key, compiled);
        for (const keyword of compiled.unknownKeywords) {
          ignored.push(
            `${place}: "${keyword}" is no keyword of JSON Schema, so it checks nothing.`,
          );
        }
        return compiled.validate;
      } catch (cause) {
        throw new KernelError("invalid_contract", `${place}: ${messageOf(cause)}`, { cause });
      }
    }

    return {
      args: check(compileSide("input"), "invalid_args", `Invalid arguments for ${want}`),
      result: check(
        compileSide("output"),
        "invalid_result",
        `The driver gave an invalid result for ${want}`,
      ),
      ignored,
    };
  };
}

function compile(schema: Contract["input"]): Compiled {
  const { $schema, $async } = typeof schema === "object" ? schema : {};
  if ($async) throw new Error("$async is not supported");
  const unknown = new Set<string>();
  const warn = (message: unknown) => {
    const keyword = /unknown keyword: "(?!\$|x-)(.*)"/.exec(String(message))?.[1];
    if (keyword) unknown.add(keyword);
  };
  const dialect = /draft-0\d/.test(String($schema)) ? "ajv" : "ajv/dist/2020";
  // One instance for each schema, so that two drivers may use the same `$id`.
  const ajv: Ajv = new (require(dialect))({
    ...AJV_OPTIONS,
    logger: { log: warn, warn, error: warn },
  });
  const validate = ajv.compile(schema);
  // ajv takes the indexes of a string or a list for keywords, and would then accept any value.
  if (unknown.has("0"))
    throw new Error('write each schema as an object, such as {"type": "number"}');
  return { validate, unknownKeywords: [...unknown] };
}

function check(validate: ValidateFunction, code: string, what: string) {
  return (value: unknown) => {
    if (passes(validate, value, code)) return;
    const errors = (validate.errors ?? []).map(describe);
    const faults = errors.map(({ path, message }) => `${path} ${message}`.trim()).join("; ");
    throw new KernelError(code, `${what}: ${faults}.`, { data: { errors } });
  };
}

/** A recursive schema can overflow the stack on a value that a program nested without limit. */
function passes(validate: ValidateFunction, value: unknown, code: string): boolean {
  try {
    return validate(value);
  } catch (cause) {
    throw new KernelError(code, `The value cannot be checked: ${messageOf(cause)}.`, { cause });
  }
}

function describe({ instancePath, message = "is invalid", params }: ErrorObject) {
  const detail = params.additionalProperty ?? params.allowedValues ?? params.allowedValue;
  const suffix = detail === undefined ? "" : `: ${JSON.stringify(detail)}`;
  return { path: instancePath, message: message + suffix };
}
