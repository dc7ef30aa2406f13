import { resolve } from "node:path";
import { applyVersion } from "../versions/apply-version.js";
import { openWorkspace, type Workspace, type WorkspaceOptions } from "../workspace.js";
import type { Proposal } from "./proposal.js";
import { readProposal, removeProposal } from "./store.js";

/** `file` is the skill's file today, if another may have taken the place of the proposal's. */
type DecideOptions = Omit<Partial<WorkspaceOptions>, "name"> & { id: string };

/** A person's approval of a stored proposal. It is refused if the skill has changed since. */
export async function approveProposal(options: DecideOptions) {
  const { workspace, proposal } = await open(options);
  return { skill: proposal.skill, version: await apply(workspace, proposal, "user") };
}

export async function discardProposal(options: DecideOptions): Promise<void> {
  const { workspace, proposal } = await open(options);
  await discard(workspace, proposal);
}

export async function apply(workspace: Workspace, proposal: Proposal, by: "user" | "auto") {
  const { id, source, base_hash, verdict } = proposal;
  const kind = verdict === "inconclusive" ? "unproven change" : "improvement";
  const note = `${kind}: ${proposal.note}`;
  const evidence = { ...evidenceOf(proposal), approved_by: by };
  const version = await applyVersion(workspace, { source, baseHash: base_hash, note, evidence });
  await removeProposal(workspace, id);
  return version;
}

export async function discard(workspace: Workspace, { id }: Proposal): Promise<void> {
  await workspace.log("proposal_discarded", { proposal_id: id });
  await removeProposal(workspace, id);
}

/** What the log keeps of a proposal. Audit events outlive retention, so it quotes no case. */
export function evidenceOf({ id, verdict, holdout, copied }: Proposal) {
  const { cases, before, after, p } = holdout;
  return {
    proposal_id: id,
    verdict,
    holdout: { cases, before, after, p },
    copied_cases: copied.map((one) => one.id),
  };
}

async function open(options: DecideOptions) {
  const proposal = await readProposal(options);
  const file = options.file ?? resolve(options.dir ?? ".", proposal.file);
  return { proposal, workspace: await openWorkspace({ ...options, file, name: proposal.skill }) };
}
