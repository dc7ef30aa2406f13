import type { Proposal } from "./proposal.js";

export type OnPropose = "ask_user" | "auto" | "disabled";

export interface Circumstances {
  onPropose: OnPropose;
  interrupted: boolean;
}

/** What happens to a proposal: it is applied, put to a person, or kept under the status given. */
export function decideConsent(proposal: Proposal, { onPropose, interrupted }: Circumstances) {
  const { verdict, copied, unreviewed_cases } = proposal;
  if (interrupted && onPropose !== "disabled") return "pending";
  if (verdict === "inconclusive") return "inconclusive";
  if (onPropose === "disabled") return "dry_run";
  if (onPropose !== "auto") return "ask";
  const needsAPerson =
    verdict !== "passed" || unreviewed_cases > 0 || copied.some(({ origin }) => origin === "live");
  return needsAPerson ? "pending" : "apply";
}
