import { RunnerError } from "../runner-error.js";
import type { Problem } from "./skill.js";

/** Why a text is not a skill. Whoever knows which file it came from names the file. */
export class InvalidSkill extends Error {
  readonly problems: Problem[];

  constructor(
    errors: { message: string; line?: number }[],
    /** The name that the text seems to give, so that a lookup stops at the broken file. */
    readonly skillName?: string,
  ) {
    super(errors[0]?.message);
    this.problems = errors.map((error) => ({ severity: "error", ...error }));
  }

  in(file: string): RunnerError {
    const { problems } = this;
    const lines = problems.map(
      ({ line, message }) => `${file}${line ? `:${line}` : ""}: ${message}`,
    );
    return new RunnerError("invalid_skill", lines.join("\n"), { fault: "request", problems });
  }
}
