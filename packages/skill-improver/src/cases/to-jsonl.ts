import { digest } from "../json.js";
import type { Case } from "../target.js";
import { inputKey } from "./input-key.js";

/** Ids that reading would fill in anyway are left out, so that a line can be copied and edited. */
export function toJsonl(cases: Case[]): string {
  return cases
    .map(({ id, ...rest }) => (id === digest(inputKey(rest.input)) ? rest : { id, ...rest }))
    .map((item) => `${JSON.stringify(item)}\n`)
    .join("");
}
