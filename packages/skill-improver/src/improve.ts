import type { Scorer } from "./eval/scorer.js";
import { gateCountPath } from "./gate/gate-count.js";
import { casesPathOf, type EvidenceOptions, gatherEvidence } from "./gather-evidence.js";
import { type ConsentOptions, finalize, type Outcome } from "./proposals/finalize.js";
import { readSource } from "./read-source.js";
import { type Finding, findImprovement } from "./search/find-improvement.js";
import { markdownEditor } from "./standalone/markdown-editor.js";
import { statePaths } from "./state-paths.js";
import type { Editor, Run } from "./target.js";
import { nextVersion } from "./versions/apply-version.js";
import { openWorkspace, type WorkspaceOptions } from "./workspace.js";

export interface ImproveOptions extends WorkspaceOptions, EvidenceOptions, ConsentOptions {
  run: Run;
  /** Runs the stdlib's prompts on a strong model. Without it, only examples are proposed. */
  ask?: Run;
  /** By default the file is Markdown whose front matter stays as it is. */
  editor?: Editor;
  /** Stands for the model and its settings. With it, answers are reused between runs. */
  fingerprint?: string;
  askFingerprint?: string;
  scorer?: Scorer | "exact";
  budget?: { calls?: number; tokens?: number; cost?: number };
  scoreThreshold?: number;
  maxIterations?: number;
  copyExamples?: boolean;
  /** How many model calls may be in flight. */
  concurrency?: number;
}

export type ImproveResult = Outcome &
  Omit<Finding, "verdict" | "candidate"> & { proposal_id: string | null };

/** Looks for a better skill, proves it on unseen cases, and applies it only with consent. */
export async function improve(options: ImproveOptions): Promise<ImproveResult> {
  const { run, ask, fingerprint, askFingerprint, editor = markdownEditor } = options;
  const casesPath = casesPathOf(options);
  const workspace = await openWorkspace(options, casesPath ? [gateCountPath(casesPath)] : []);
  const { name, file, events, writer } = workspace;

  // Whatever would refuse the result does so now, before a model is paid.
  await writer.permit(file);
  await nextVersion(workspace);
  const source = await readSource(file);

  const evidence = await gatherEvidence(workspace, await editor.read(source), options);
  const finding = await findImprovement({
    ...options,
    ...evidence,
    target: { name, file, run, ask, editor, events, fingerprint, askFingerprint },
    source,
    casesPath,
    stateDir: statePaths(workspace.dir).work(name),
    writer,
    copyExamples: options.copyExamples ?? true,
    copyLive: options.onPropose !== "auto",
  });
  const found = { finding, base: source, cases: evidence.cases, editor };
  const outcome = await finalize(workspace, found, options);

  const { verdict, candidate, ...measured } = finding;
  return { ...measured, ...outcome, proposal_id: outcome.proposal?.id ?? null };
}
