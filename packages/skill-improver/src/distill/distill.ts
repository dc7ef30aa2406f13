import { existsSync } from "node:fs";
import { count } from "../count.js";
import { failed, passed, unmeasured } from "../gate/pairs.js";
import type { ImproveOptions, ImproveResult } from "../improve.js";
import { ImproverError } from "../improver-error.js";
import { finalize } from "../proposals/finalize.js";
import { readSource } from "../read-source.js";
import type { Conclusion, PerRun } from "../search/finding.js";
import { namePinned } from "../search/verdict.js";
import type { Editor, Target } from "../target.js";
import { nextVersion } from "../versions/apply-version.js";
import { openWorkspace } from "../workspace.js";
import { compare } from "./compare.js";
import { prepare, type Setup } from "./prepare.js";
import { teach } from "./teach.js";
import { isJsonSkill } from "./twin-header.js";
import { readVerdict } from "./verdict.js";
import { writeSteps } from "./write-steps.js";
import { type Twin, writeTwin } from "./write-twin.js";

const DEFAULT_MARGIN = 5;
const WIDEST_MARGIN = 30;

export interface DistillOptions extends Omit<ImproveOptions, "scoreThreshold" | "maxIterations"> {
  /** The runner's, since the twin is in its format and has a bank. */
  editor: Editor;
  /** The twin's name and file, which need not exist, and how to run it on the small model. */
  small: Pick<Target, "name" | "file" | "run" | "fingerprint">;
  /** How many points below the original's pass rate the twin may be. */
  margin?: number;
}

export type DistillResult = ImproveResult & {
  margin: number;
  per_run: PerRun;
  /** How many of the compared cases have the main model's answer as their label. */
  model_labelled: number;
};

/** Writes a skill's small-tier twin, tests it on unseen cases, and saves it only with consent. */
export async function distill(options: DistillOptions): Promise<DistillResult> {
  const { margin = DEFAULT_MARGIN, small, editor, signal, onProgress } = options;
  checkOptions(options, margin);
  const workspace = await openWorkspace({ ...options, name: small.name, file: small.file });

  // Whatever would refuse the result does so now, before a model is paid.
  await workspace.writer.permit(workspace.file);
  await nextVersion(workspace);
  const base = existsSync(workspace.file) ? await readSource(workspace.file) : null;

  const setup = await prepare(options, workspace);
  onProgress?.({ phase: "plan", message: `Budget: at most ${count(setup.calls, "call")}.` });
  const { texts, problem } = await writeSteps(setup.original.skill, setup.main, signal);
  const { all, lessons, unseen, modelLabelled } = await teach(setup);
  const twin = await writeTwin(setup.original, { name: small.name, texts, lessons });

  const veto = await checkMustPass(setup, twin);
  const spent = setup.budget.used().calls;
  const { pairs, costs, callsFor } = await compare(setup, twin.source, veto ? [] : unseen);
  const budgetFor = (cases: number) => spent + callsFor(cases);
  const tested = veto ?? readVerdict(pairs, { margin, unseen: unseen.length, budgetFor });
  const { verdict, ...measured } = signal?.aborted ? interrupted(tested) : tested;

  const usage = setup.budget.paid();
  const suggestions = problem
    ? [`Write the twin's steps. They are the original's: ${problem}`]
    : [];
  const report = { ...measured, suggestions, per_run: costs, usage, model_calls: usage.calls };
  const finding = { ...report, verdict, candidate: twin };
  const outcome = await finalize(workspace, { finding, base, cases: all, editor }, options);
  return {
    ...report,
    ...outcome,
    proposal_id: outcome.proposal?.id ?? null,
    margin,
    model_labelled: pairs.filter((pair) => modelLabelled.has(pair.case)).length,
  };
}

function checkOptions({ file, small }: DistillOptions, margin: number): void {
  if (!(margin > 0 && margin <= WIDEST_MARGIN)) {
    const message = `The margin is in points: give a number above 0, and at most ${WIDEST_MARGIN}.`;
    throw new ImproverError("invalid_options", message);
  }
  if (isJsonSkill(file) !== isJsonSkill(small.file)) {
    const message = `${small.file} is not in the format of ${file}. Rename that skill, or move it.`;
    throw new ImproverError("other_format", message);
  }
}

/** Undefined if the twin passes every `must_pass` case. */
async function checkMustPass(setup: Setup, { source }: Twin): Promise<Conclusion | undefined> {
  const pinned = setup.cases.filter(({ must_pass }) => must_pass);
  const board = setup.boardFor(setup.small.run);
  board.startPhase("must_pass");
  await board.score(source, pinned);

  const holdout = unmeasured(0);
  const vetoes = pinned.filter((item) => failed(board.resultOf(source, item)));
  if (vetoes.length > 0) {
    return { verdict: "no_gain", reason: `The twin fails ${namePinned(vetoes)}.`, holdout };
  }
  const unchecked = pinned.filter((item) => !passed(board.resultOf(source, item)));
  if (unchecked.length === 0) return undefined;
  const reason = `Inconclusive: ${namePinned(unchecked)} could not be scored.`;
  return { verdict: "inconclusive", reason, holdout };
}

/** Whoever stops a run may have seen its score, so what was measured proves nothing. */
function interrupted({ holdout }: Conclusion): Conclusion {
  return { verdict: "inconclusive", reason: "Interrupted: the twin is kept, unproven.", holdout };
}
