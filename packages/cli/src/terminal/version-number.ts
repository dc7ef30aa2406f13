import { InvalidArgumentError } from "commander";

export function versionNumber(text: string): number {
  const digits = /^v?([1-9]\d*)$/i.exec(text)?.[1];
  if (!digits) throw new InvalidArgumentError("Give a version, such as v2.");
  return Number(digits);
}
