import type { CaseResult } from "../eval/score-case.js";
import { failed, isComplete, type Pair, passed } from "../gate/pairs.js";
import type { Case } from "../target.js";
import type { Candidate } from "./candidate.js";
import type { Trials } from "./trials.js";

/** The cases that every remaining challenger has met by the end of each lap. */
const LAPS = [12, 24, 48, 96];
export const FIRST_LOOK = 24;
/** Leads in standard errors. They only steer the search: the proof is the gate's. */
const CLEAR = 1.5;
const SLIGHT = 0.5;
/** With fewer working cases than this, a tie says too little to turn examples down. */
const THIN = 20;

export interface Standing {
  candidate: Candidate;
  cases: number;
  lead: number;
  /** It had failures to mend, and changed no result at all. */
  isInert: boolean;
  /** The `must_pass` cases that it breaks. */
  vetoes: Case[];
}

/**
 * Successive halving on shared cases, for as long as `room` lasts.
 * Returns the winner, if there is one, and every challenger's last standing.
 */
export async function race(
  champion: Candidate,
  challengers: Candidate[],
  { trials, room }: { trials: Trials; room(): number },
): Promise<{ winner?: Candidate; standings: Standing[] }> {
  const standingOf = (candidate: Candidate) =>
    measure(candidate, trials.pairs(champion, candidate));
  const price = (field: Candidate[], depth: number) =>
    [champion, ...field].reduce((sum, candidate) => sum + trials.owed(candidate, depth), 0);

  let field = challengers;
  for (const lap of LAPS) {
    let depth = Math.min(lap, trials.cases.length);
    while (field.length > 1 && price(field, depth) > room()) field = field.slice(0, -1);
    while (depth > 0 && price(field, depth) > room()) depth--;
    for (const candidate of [champion, ...field]) await trials.run(candidate, depth);

    const ranked = field.map(standingOf).sort((a, b) => b.lead - a.lead);
    const kept = ranked.filter(hasAChance).slice(0, lap < FIRST_LOOK ? 2 : 1);
    field = kept.map(({ candidate }) => candidate);
    const [leader] = kept;
    if (!leader || depth < lap || (lap >= FIRST_LOOK && leader.lead >= CLEAR)) break;
  }
  const winner = field.map(standingOf).find((one) => wins(one, trials.cases.length))?.candidate;
  return { winner, standings: challengers.map(standingOf) };
}

function hasAChance({ cases, lead, isInert }: Standing): boolean {
  if (cases < FIRST_LOOK) return lead > -CLEAR;
  return cases < 2 * FIRST_LOOK ? !isInert && lead > -SLIGHT : lead > 0;
}

function wins({ candidate, cases, lead }: Standing, available: number): boolean {
  const addsExamples = candidate.changes.at(-1)?.kind === "examples";
  return lead >= SLIGHT || (addsExamples && cases > 0 && available < THIN && lead >= 0);
}

function measure(candidate: Candidate, pairs: Pair[]): Standing {
  const gains = pairs.filter(isComplete).map(({ before, after }) => merit(after) - merit(before));
  const spread = Math.hypot(...gains);
  const lead = spread === 0 ? 0 : gains.reduce((sum, gain) => sum + gain, 0) / spread;
  const vetoes = pairs
    .filter((pair) => pair.case.must_pass && passed(pair.before) && failed(pair.after))
    .map((pair) => pair.case);
  const isInert = spread === 0 && pairs.filter(({ before }) => failed(before)).length > 1;
  const cases = gains.length;
  return { candidate, cases, lead: vetoes.length ? -Infinity : lead, isInert, vetoes };
}

/** Partial credit parts candidates sooner, but only whole passes will count at the gate. */
function merit(result?: CaseResult): number {
  return (Number(passed(result)) + (result?.score ?? 0)) / 2;
}
