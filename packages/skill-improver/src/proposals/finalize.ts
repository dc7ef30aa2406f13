import { relative } from "node:path";
import type { Finding } from "../search/find-improvement.js";
import type { Case, Editor } from "../target.js";
import { nextVersion } from "../versions/apply-version.js";
import type { Workspace } from "../workspace.js";
import { decideConsent, type OnPropose } from "./consent.js";
import { apply, discard, evidenceOf } from "./decide.js";
import { makeProposal, type Proposal } from "./proposal.js";
import { isProven, proposalPaths, saveProposal } from "./store.js";

export interface ConsentOptions {
  /** `ask_user` by default. */
  onPropose?: OnPropose;
  /** Asks a person. Without it, or without an answer, the proposal stays pending. */
  confirm?: (proposal: Proposal, next: { version: number }) => Promise<boolean | undefined>;
  /** A candidate that scores less on the holdout is not proposed, whatever it gains. */
  minScore?: number;
  signal?: AbortSignal;
}

export interface Outcome {
  status: "applied" | "pending" | "discarded" | "dry_run" | "inconclusive" | "no_gain";
  reason: string;
  proposal?: Proposal;
  /** Where the diff of an undecided proposal is saved. */
  diff_file?: string;
  /** The new version, once applied. */
  version?: number;
}

interface Found {
  finding: Finding;
  base: string | null;
  cases: Case[];
  editor: Editor;
}

/** The last phase: turns what the search found into a proposal, and acts on it as allowed. */
export async function finalize(
  workspace: Workspace,
  found: Found,
  { onPropose = "ask_user", confirm, minScore = 0, signal }: ConsentOptions,
): Promise<Outcome> {
  const { verdict, candidate, reason, holdout } = found.finding;
  if (!candidate || verdict === "no_gain") {
    return { status: verdict === "inconclusive" ? verdict : "no_gain", reason };
  }
  if (verdict !== "correction" && holdout.after !== null && holdout.after < minScore) {
    const score = holdout.after.toFixed(2);
    const under = `The best candidate scores ${score}, under the min_score of ${minScore}.`;
    return { status: "no_gain", reason: under };
  }

  const file = relative(workspace.dir, workspace.file);
  const proposal = await makeProposal({ ...found, candidate, skill: workspace.name, file });
  const interrupted = signal?.aborted ?? false;
  // A run that did not finish the gate must not replace an earlier run's proof of the same change.
  const addsNothing = verdict === "inconclusive" && (interrupted || holdout.after === null);
  // Saved before anyone is asked, so that a closed terminal loses nothing.
  if (!(addsNothing && (await isProven(workspace.dir, proposal.id))))
    await saveProposal(workspace, proposal);
  await workspace.log("skill_proposed", { ...evidenceOf(proposal), on_propose: onPropose });

  const kept = { reason, proposal, diff_file: proposalPaths(workspace.dir, proposal.id).diff };
  const consent = decideConsent(proposal, { onPropose, interrupted });
  if (consent !== "ask" && consent !== "apply") return { status: consent, ...kept };

  const approved =
    consent === "apply" || (await confirm?.(proposal, { version: await nextVersion(workspace) }));
  if (approved === true) {
    const version = await apply(workspace, proposal, consent === "apply" ? "auto" : "user");
    return { status: "applied", reason, proposal, version };
  }
  if (approved !== false) return { status: "pending", ...kept };
  await discard(workspace, proposal);
  return { status: "discarded", reason, proposal };
}
