import type { DistillResult } from "@reyn/skill-improver";
import { count } from "../terminal/format.js";
import { improvementView } from "./improvement.js";
import { proposalView } from "./proposal.js";
import { sideBySideView } from "./side-by-side.js";

interface Names {
  twin: string;
  file: string;
}

/** The twin, unless it has been `shown`, its scores and costs, and what to do next. */
export function distillationView(names: Names, result: DistillResult, { shown = false }): string {
  const { proposal, holdout, status, version, model_calls, model_labelled } = result;
  const { twin, file } = names;
  const ownEnding =
    (status === "no_gain" && `${result.reason}\nNothing was written.`) ||
    (version === 1 && `Wrote ${file}. To try it: reyn run ${twin} <input>`);
  const sections = [
    proposal ? !shown && proposalView(proposal) : sideBySideView(holdout, result.per_run),
    model_labelled > 0 &&
      `The comparison rests on ${count(model_labelled, "model-labelled case")}, where it measures agreement with the original.`,
    ownEnding
      ? `${count(model_calls, "model call")}.\n${ownEnding}`
      : improvementView(twin, result),
  ];
  return sections.filter(Boolean).join("\n\n");
}
