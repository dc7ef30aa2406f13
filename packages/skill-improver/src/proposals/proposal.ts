import { inputKey } from "../cases/input-key.js";
import { count } from "../count.js";
import type { Finding } from "../search/find-improvement.js";
import { sha256 } from "../sha256.js";
import type { Case, Editor, Example } from "../target.js";
import { unifiedDiff } from "../versions/unified-diff.js";

/** A change that waits for a decision, with all that a person needs to make it. */
export interface Proposal {
  id: string;
  skill: string;
  /** The skill's file, relative to the project. */
  file: string;
  created_at: string;
  /** The hash of the text that the candidate replaces, or null for a new skill. */
  base_hash: string | null;
  /** The exact text that was evaluated, and that approval writes. */
  source: string;
  note: string;
  verdict: Finding["verdict"];
  reason: string;
  holdout: Finding["holdout"];
  per_run?: Finding["per_run"];
  cases_needed?: number;
  /** Changes to protected fields, which only a person may make. */
  suggestions: string[];
  /** Every case that the candidate adds to the skill as an example. */
  copied: Case[];
  /** How many of the cases behind the scores were written by a model and never reviewed. */
  unreviewed_cases: number;
  diff: string;
  /** For a diff too long to read: the examples it adds, and the diff with one stand-in for them. */
  abridged?: { added: Example[]; diff: string };
}

export interface ProposalDraft {
  skill: string;
  file: string;
  base: string | null;
  candidate: NonNullable<Finding["candidate"]>;
  finding: Finding;
  cases: Case[];
  editor: Editor;
}

const MOST_EXAMPLES_IN_A_DIFF = 5;

export async function makeProposal(draft: ProposalDraft): Promise<Proposal> {
  const { skill, file, base, candidate, finding, cases } = draft;
  const { source, note } = candidate;
  const { verdict, reason, holdout, per_run, cases_needed, suggestions = [] } = finding;
  const base_hash = base === null ? null : sha256(base);
  return {
    // The same finding, made again by a nightly job, is the same proposal.
    id: sha256(JSON.stringify([skill, base_hash, source])).slice(0, 8),
    skill,
    file,
    created_at: new Date().toISOString(),
    base_hash,
    source,
    note,
    verdict,
    reason,
    holdout,
    per_run,
    cases_needed,
    suggestions,
    copied: candidate.copied,
    unreviewed_cases: cases.filter(({ origin }) => origin === "model").length,
    diff: diffAgainstBase(draft, source),
    abridged: await abridge(draft),
  };
}

async function abridge(draft: ProposalDraft): Promise<Proposal["abridged"]> {
  const { base, candidate, editor } = draft;
  const before = base === null ? { examples: [], bank: [] } : (await editor.read(base)).parts;
  const { parts: after } = await editor.read(candidate.source);
  // An example whose input was there before is a correction, and stays in the diff.
  const known = new Set([...before.examples, ...before.bank].map(({ input }) => inputKey(input)));
  const isOld = ({ input }: Example) => known.has(inputKey(input));
  const fixedStay = after.examples.length <= MOST_EXAMPLES_IN_A_DIFF;
  const added = [...(fixedStay ? [] : after.examples), ...after.bank].filter((one) => !isOld(one));
  if (added.length <= MOST_EXAMPLES_IN_A_DIFF) return undefined;
  // With nothing in their place, the diff would show an empty list, or no change at all.
  function withStandIn(list: Example[]): Example[] {
    const old = list.filter(isOld);
    const input = `… ${count(list.length - old.length, "example")} added here`;
    return old.length < list.length ? [...old, { input, output: "…" }] : list;
  }
  const examples = fixedStay ? after.examples : withStandIn(after.examples);
  const rest = { ...after, examples, bank: withStandIn(after.bank) };
  return { added, diff: diffAgainstBase(draft, await editor.edit(candidate.source, rest)) };
}

function diffAgainstBase({ file, base }: ProposalDraft, text: string): string {
  const label = base === null ? "/dev/null" : `a/${file}`;
  return unifiedDiff({ label, text: base ?? "" }, { label: `b/${file}`, text });
}
