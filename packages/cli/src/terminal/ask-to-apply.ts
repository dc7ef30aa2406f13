import { isCancel, select } from "@clack/prompts";
import type { Proposal } from "@reyn/skill-improver";
import { proposalView } from "../views/proposal.js";
import { say } from "./output.js";
import { printable } from "./printable.js";

/** Shows a proposal and asks. Undefined leaves it pending. */
export async function askToApply(proposal: Proposal, version: number) {
  const { before, after } = proposal.holdout;
  const scores = after === null ? "" : ` (eval score: ${before?.toFixed(2)} → ${after.toFixed(2)})`;
  say(`\n${proposalView(proposal)}\n`);
  const answer = await select({
    message: printable(`Apply v${version} to ${proposal.skill}?${scores}`),
    options: [
      { value: "apply", label: "Apply" },
      { value: "discard", label: "Discard" },
      { value: "later", label: "Decide later" },
    ],
    // An Enter pressed during a long search is still waiting to be read, and is no consent.
    initialValue: "later",
    output: process.stderr,
  });
  return isCancel(answer) || answer === "later" ? undefined : answer === "apply";
}
