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
  ownProperties: true,
  logger: false,
};

export interface Checks {
  args(value: unknown): void;
  result(value: unknown): void;
}

export type ContractChecker = (want: string, contract: Contract, source: string) => Checks;

/** Loads ajv on first use, so a kernel that makes no call never pays for it. */
export function createContractChecker(): ContractChecker {
  const validators = new Map<string, ValidateFunction>();

  function compile(schema: Contract["input"]): ValidateFunction {
    const key = JSON.stringify(schema);
    const known = validators.get(key);
    if (known) return known;
    const { $schema, $async } = typeof schema === "object" ? schema : {};
    if ($async) throw new Error("$async is not supported");
    const dialect = /draft-0\d/.test(String($schema)) ? "ajv" : "ajv/dist/2020";
    // One instance for each schema, so that two drivers may use the same `$id`.
    const ajv: Ajv = new (require(dialect))(AJV_OPTIONS);
    const validate = ajv.compile(schema);
    validators.set(key, validate);
    return validate;
  }

  return (want, contract, source) => {
    function checker(side: "input" | "output", code: string, what: string) {
      let validate: ValidateFunction;
      try {
        validate = compile(contract[side]);
      } catch (cause) {
        const message = `${source}: provides.${want}.${side}: ${messageOf(cause)}`;
        throw new KernelError("invalid_contract", message, { cause });
      }
      return (value: unknown) => {
        if (passes(validate, value, code)) return;
        const errors = (validate.errors ?? []).map(describe);
        const faults = errors.map(({ path, message }) => `${path} ${message}`.trim()).join("; ");
        throw new KernelError(code, `${what} ${want}: ${faults}.`, { data: { errors } });
      };
    }
    return {
      args: checker("input", "invalid_args", "Invalid arguments for"),
      result: checker("output", "invalid_result", "The driver gave an invalid result for"),
    };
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
