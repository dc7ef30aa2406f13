import type { Usage } from "./endpoint/usage.js";
import type { Problem } from "./skill/skill.js";

/** Whose fault a failure is. Only `answer` says anything about the quality of a skill. */
export type Fault = "answer" | "endpoint" | "request";

export interface Evidence {
  fault: Fault;
  usage?: Usage;
  run_id?: string;
  output?: unknown;
  problems?: Problem[];
}

export class RunnerError extends Error {
  override readonly name = "RunnerError";

  constructor(
    readonly code: string,
    message: string,
    readonly data: Evidence,
  ) {
    super(message);
  }
}
