import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { ifExists } from "./if-exists.js";
import { ImproverError } from "./improver-error.js";

/** A skill's text, with any byte-order mark, so that it encodes back to the very same bytes. */
export async function readSource(file: string): Promise<string> {
  const bytes = await ifExists(readFile(file));
  if (!bytes) throw noSuchFile(file);
  if (isUtf8(bytes)) return bytes.toString();
  throw new ImproverError("invalid_skill", `${file} is not UTF-8 text. Save it as UTF-8.`);
}

export function noSuchFile(file: string): ImproverError {
  return new ImproverError("skill_not_found", `${file} does not exist. Check the skill's path.`);
}
