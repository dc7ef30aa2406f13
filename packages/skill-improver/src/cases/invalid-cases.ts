import { ImproverError } from "../improver-error.js";

/** `place` is a file, a line of one, or a position in a list. */
export function invalidCases(place: string, problem: string): ImproverError {
  return new ImproverError("invalid_cases", `${place}: ${problem}`);
}
