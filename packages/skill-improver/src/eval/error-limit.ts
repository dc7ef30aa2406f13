import { ImproverError } from "../improver-error.js";

const FREE_ERRORS = 5;
const ERROR_SHARE = 0.2;

/**
 * Returns a function to show each result to. It throws once errors are common enough to bend a
 * pass rate: after seven calls to a dead endpoint, and not for one that drops the odd request.
 */
export function errorLimit(): (result: { status: string; reason?: string }) => void {
  let results = 0;
  let errors = 0;
  return ({ status, reason }) => {
    results++;
    if (status !== "error") return;
    errors++;
    if (errors <= FREE_ERRORS + ERROR_SHARE * results) return;
    throw new ImproverError(
      "too_many_errors",
      `Stopped: ${errors} of ${results} cases could not be scored. Fix the cause and run again. ` +
        `The last error: ${reason}`,
    );
  };
}
