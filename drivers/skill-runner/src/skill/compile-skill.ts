import { SchemaError, type Validator, validatorFor } from "../schema/validator.js";
import { InvalidSkill } from "./invalid-skill.js";
import type { Port, Skill } from "./skill.js";

/** The validator of each port that has a schema. */
export type Validators = Map<Port, Validator>;

const compiled = new WeakMap<Skill, Validators>();

/** Kept apart from parsing, so that a lookup compiles no skill but the one it is asked for. */
export function compileSkill(skill: Skill): Validators {
  const known = compiled.get(skill);
  if (known) return known;

  const validators: Validators = new Map();
  for (const port of [skill.input, skill.output, ...skill.phases.map(({ output }) => output)]) {
    try {
      if (port.schema) validators.set(port, validatorFor(port.schema));
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      const path = [...port.path, ...error.path];
      const message = `${path.join(".")}: not a valid JSON Schema: ${error.message}`;
      throw new InvalidSkill([{ message, line: skill.lineOf(path) }]);
    }
  }
  compiled.set(skill, validators);
  return validators;
}
