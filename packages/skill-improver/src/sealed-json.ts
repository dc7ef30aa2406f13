import { readFile } from "node:fs/promises";
import { ifExists } from "./if-exists.js";
import { ImproverError } from "./improver-error.js";
import { parseJson } from "./json.js";
import { sha256 } from "./sha256.js";

const FORMAT = 1;

/** JSON stamped with its format and its hash. The hash finds damage that a schema would let by. */
export function seal(data: unknown): string {
  const sealed = { format: FORMAT, sha256: sha256(JSON.stringify(data)), data };
  return `${JSON.stringify(sealed, null, 2)}\n`;
}

/** What `seal` wrote to `path`, or undefined if there is no such file. */
export async function readSealed<T>(path: string, ifDamaged: string): Promise<T | undefined> {
  const text = await ifExists(readFile(path, "utf8"));
  if (text === undefined) return undefined;
  const sealed = Object(parseJson(text));
  if (sealed.format > FORMAT) {
    const message = `${path} has format ${sealed.format}, and this release reads ${FORMAT}. Upgrade.`;
    throw new ImproverError("newer_format", message);
  }
  if (sealed.data && sealed.sha256 === sha256(JSON.stringify(sealed.data))) return sealed.data;
  throw new ImproverError("damaged_state", `${path} is damaged. ${ifDamaged}`);
}
