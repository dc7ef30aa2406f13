import type { ImproveResult } from "@reyn/skill-improver";
import { count } from "../terminal/format.js";

/** How a run of the improver ended, and what to do next. */
export function improvementView(skill: string, result: ImproveResult): string {
  const { status, proposal, reason, model_calls, version, diff_file, suggestions = [] } = result;
  const id = proposal?.id;
  const approve = `reyn proposals approve ${id}`;
  const endings: Record<ImproveResult["status"], string> = {
    applied: `Applied v${version} to ${skill}. To undo: reyn skill rollback ${skill}`,
    pending: `Pending: ${skill} is unchanged. To apply the proposal: ${approve}`,
    discarded: `Discarded: ${skill} is unchanged.`,
    dry_run: `Dry run: ${skill} is unchanged. The diff is in ${diff_file}`,
    inconclusive: `Inconclusive: ${skill} is unchanged.${id ? ` To apply it anyway: ${approve}` : ""}`,
    no_gain: `No gain: ${skill} is unchanged.`,
  };
  // A proposal's own view has given these.
  const findings = proposal ? [] : [reason, ...suggestions.map((text) => `Suggested: ${text}`)];
  return [...findings, `${count(model_calls, "model call")}.`, endings[status]].join("\n");
}
