import { join } from "node:path";
import { inputKey } from "./cases/input-key.js";
import { type CaseSource, loadCases } from "./cases/load-cases.js";
import { defaultCasesPath } from "./cases/read-cases.js";
import { count } from "./count.js";
import { splitCases } from "./gate/split.js";
import { ImproverError } from "./improver-error.js";
import type { OnPropose } from "./proposals/consent.js";
import { statePaths } from "./state-paths.js";
import type { Case, Progress, Run, SkillContent } from "./target.js";
import { collectTraces } from "./traces/collect-traces.js";
import type { Workspace } from "./workspace.js";

export interface EvidenceOptions extends CaseSource {
  /** `tests` ignores live runs. The gate needs cases whatever the source. */
  improvementSource?: "tests" | "traces" | "both";
  onPropose?: OnPropose;
  ask?: Run;
  onProgress?: (progress: Progress) => void;
}

export function casesPathOf({ file, cases = defaultCasesPath(file) }: EvidenceOptions) {
  return typeof cases === "string" ? cases : undefined;
}

/** What the search may learn from and the gate may judge by: the cases, then the live runs. */
export async function gatherEvidence(
  workspace: Workspace,
  skill: SkillContent,
  options: EvidenceOptions,
): Promise<{ cases: Case[]; tracesSummary?: string }> {
  const given = await loadCases(skill, options);
  const reviewed = given.filter(({ origin }) => origin !== "model");
  const cases = options.onPropose === "auto" ? reviewed : given;
  if (cases.length < given.length) {
    const message = `Left out until reviewed: ${count(given.length - cases.length, "model-written case")}.`;
    options.onProgress?.({ phase: "cases", message });
  }
  const evidence =
    options.improvementSource === "tests" ? { cases } : await addTraces(workspace, cases, options);
  if (evidence.cases.length > 0) return evidence;

  const advice =
    given.length > 0
      ? 'Review them, and delete "origin" from each that is right.'
      : `Write some, or start from \`reyn cases draft ${workspace.name}\`.`;
  const where = casesPathOf(options) ?? "`cases`";
  throw new ImproverError("no_cases", `There are no cases to rely on in ${where}. ${advice}`);
}

async function addTraces(workspace: Workspace, cases: Case[], options: EvidenceOptions) {
  const { name, dir, events, writer } = workspace;
  const say = (message: string) => options.onProgress?.({ phase: "collect_traces", message });
  const traces = await collectTraces({
    events,
    skill: name,
    holdout: splitCases(cases).holdout,
    onlyWithFeedback: options.onPropose === "auto",
    canJudge: options.ask !== undefined,
  });
  const summaryFile = join(statePaths(dir).work(name), "traces_summary.md");
  await writer.writeFile(summaryFile, traces.summary);
  if (traces.withheld > 0)
    say(`Left out for repeating a holdout case: ${count(traces.withheld, "live run")}.`);
  if (traces.runs === 0) {
    say("No live runs to learn from, so the cases are used alone.");
    return { cases };
  }
  say(
    `${count(traces.runs, "live run")} gave ${count(traces.cases.length, "case")}. See ${summaryFile}`,
  );

  const merged = withLiveCases(cases, traces.cases, { mayCorrect: options.onPropose !== "auto" });
  return { cases: merged, tracesSummary: traces.summary };
}

/** An input is scored once: feedback on a written case corrects it where it stands. */
function withLiveCases(written: Case[], live: Case[], { mayCorrect }: { mayCorrect: boolean }) {
  const rated = new Map(live.map((one) => [inputKey(one.input), one]));
  const known = new Set(written.map(({ input }) => inputKey(input)));
  const corrected = written.map((one) => {
    const feedback = mayCorrect && !one.must_pass && rated.get(inputKey(one.input));
    return feedback
      ? { ...one, ...feedback, id: one.id, input: one.input, origin: one.origin }
      : one;
  });
  return [...corrected, ...live.filter(({ input }) => !known.has(inputKey(input)))];
}
