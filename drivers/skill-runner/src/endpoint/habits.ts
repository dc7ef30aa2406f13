import type { JsonSchema } from "../schema/json-schema.js";
import type { Diagnosis } from "./quirks.js";
import { type Dialect, type Format, formatsFor } from "./request-body.js";

interface Form {
  dialect: Dialect;
  format: Format;
}

const MAX_SCHEMAS = 256;

/**
 * What one endpoint has refused. Formats are remembered for each schema, since a server that
 * cannot compile one schema still constrains the answers to the others.
 */
export function createHabits() {
  let dialect: Dialect = { tokenField: "max_tokens", temperature: true, thinking: true };
  const formatsLeft = new Map<string, Format[]>();

  function formatsOf(schema: JsonSchema): Format[] {
    const text = JSON.stringify(schema);
    const known = formatsLeft.get(text);
    if (known) return known;
    if (formatsLeft.size >= MAX_SCHEMAS) formatsLeft.clear();
    const formats = formatsFor(schema);
    formatsLeft.set(text, formats);
    return formats;
  }

  return {
    formFor(schema: JsonSchema | undefined): Form {
      return { dialect, format: (schema && formatsOf(schema)[0]) ?? null };
    },

    /** Whether the next request will differ from the refused one. Others may have learnt it first. */
    learn(fix: NonNullable<Diagnosis["fix"]>, refused: Form, schema?: JsonSchema): boolean {
      if (fix !== "simpler format") {
        dialect = { ...dialect, ...fix };
        return JSON.stringify(dialect) !== JSON.stringify(refused.dialect);
      }
      if (!schema) return false;
      if (!refused.format) {
        // Refused with no format at all, so the format was never the cause.
        formatsLeft.delete(JSON.stringify(schema));
        return false;
      }
      const formats = formatsOf(schema);
      formats.splice(0, formats.findIndex((format) => format?.type === refused.format?.type) + 1);
      return true;
    },
  };
}
