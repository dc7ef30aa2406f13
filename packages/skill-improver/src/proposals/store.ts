import { readdir } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import { readSealed, seal } from "../sealed-json.js";
import { statePaths } from "../state-paths.js";
import { liveHash } from "../versions/change.js";
import type { Workspace } from "../workspace.js";
import type { Proposal } from "./proposal.js";

export interface StoredProposal extends Proposal {
  /** The skill has changed since, so the proposal can no longer be approved. */
  stale: boolean;
}

const isId = (text: string) => /^[0-9a-f]{8}$/.test(text);

export function proposalPaths(dir: string, id: string) {
  const stem = join(statePaths(dir).proposals, id);
  return { record: `${stem}.json`, diff: `${stem}.diff` };
}

export async function saveProposal({ dir, writer }: Workspace, proposal: Proposal): Promise<void> {
  const paths = proposalPaths(dir, proposal.id);
  await writer.writeFile(paths.diff, proposal.diff);
  await writer.writeFile(paths.record, seal(proposal));
}

export async function removeProposal({ dir, writer }: Workspace, id: string): Promise<void> {
  for (const path of Object.values(proposalPaths(dir, id))) await writer.remove(path);
}

/** The project's undecided proposals, oldest first. */
export async function listProposals({ dir = "." } = {}): Promise<StoredProposal[]> {
  const files = (await ifExists(readdir(statePaths(dir).proposals))) ?? [];
  const proposals: StoredProposal[] = [];
  for (const { name, ext } of files.map((file) => parse(file))) {
    const proposal = ext === ".json" && (await load(dir, name));
    if (proposal) proposals.push(proposal);
  }
  return proposals.sort((a, b) => a.created_at.localeCompare(b.created_at));
}

export async function readProposal({ dir = ".", id }: { dir?: string; id: string }) {
  const proposal = await load(dir, id);
  if (proposal) return proposal;
  const message = `No proposal "${id}" is waiting. \`reyn proposals list\` shows those that are.`;
  throw new ImproverError("proposal_not_found", message);
}

export async function isProven(dir: string, id: string): Promise<boolean> {
  return (await load(dir, id))?.verdict === "passed";
}

async function load(dir: string, id: string): Promise<StoredProposal | undefined> {
  if (!isId(id)) return undefined;
  const ifDamaged = "It is no longer what was evaluated. Delete it, and improve the skill again.";
  const proposal = await readSealed<Proposal>(proposalPaths(dir, id).record, ifDamaged);
  if (!proposal) return undefined;
  const stale = (await liveHash(resolve(dir, proposal.file))) !== proposal.base_hash;
  return { ...proposal, stale };
}
