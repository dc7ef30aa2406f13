import { ImproverError } from "../improver-error.js";
import type { EventLog } from "../target.js";
import { readRuns } from "../traces/read-runs.js";
import { outcomeOf, type Trace } from "../traces/trace.js";
import { type Paired, pair } from "./pair.js";
import { type PastEvaluation, readEvaluations } from "./record.js";
import { fisherTest, type Interval, passRateInterval, type Tally } from "./statistics.js";

/** Two tests look for a regression, so noise raises an alarm at most 5% of the time. */
const ALPHA = 0.025;
const LIVE_RUNS = 10_000;

type Rate = Tally & { pass_rate: number | null; interval: Interval };

export interface VersionRecord {
  hash: string;
  last_used: string;
  /** Its latest evaluation. */
  eval?: Rate & { seen: number };
  live?: Rate & { errors: number };
}

export interface Comparison {
  verdict: "regression" | "improvement" | "no_clear_change" | "nothing_to_compare";
  /** The most recently used first. */
  versions: VersionRecord[];
  before?: string;
  after: string;
  paired?: Paired;
  live?: { p_worse: number; p_better: number };
}

/**
 * Groups a skill's evaluations and live runs by hash, and tests `after` against `before`: by
 * default, the latest other version with cases in common. A prefix will do for either hash.
 */
export async function compare(query: {
  events: Pick<EventLog, "read">;
  skill: string;
  before?: string;
  after?: string;
  /** The hash of the skill as it is now, which is the default for `after`. */
  current: string;
}): Promise<Comparison> {
  const evaluations = await readEvaluations(query);
  const runs = await readRuns({ events: query.events, skill: query.skill, limit: LIVE_RUNS });
  const versions = groupByHash(evaluations, runs);
  const named = (prefix: string) => versions.find(({ hash }) => hash.startsWith(prefix));
  const unknown = [query.before, query.after].find((prefix) => prefix && !named(prefix));
  if (unknown) {
    const problem = `Version ${unknown} of ${query.skill} has no evaluation or run in the log.`;
    throw new ImproverError("version_not_found", `${problem} Name one that has.`);
  }

  const after = named(query.after ?? query.current);
  const others = versions.filter(
    (other) => other !== after && other.hash.startsWith(query.before ?? ""),
  );
  const evaluationsOf = (version?: VersionRecord) =>
    evaluations.filter(({ skill_version_hash }) => skill_version_hash === version?.hash);
  const pairWith = (other?: VersionRecord) => pair(evaluationsOf(other), evaluationsOf(after));
  const before = others.find(pairWith) ?? others.find(({ live }) => live) ?? others[0];

  const paired = pairWith(before);
  const live = before?.live &&
    after?.live && {
      p_worse: fisherTest(before.live, after.live),
      p_better: fisherTest(after.live, before.live),
    };
  const hashes = { before: before?.hash, after: after?.hash ?? query.current };
  return { verdict: verdictOf({ paired, live }), ...hashes, versions, paired, live };
}

function verdictOf({ paired, live }: Pick<Comparison, "paired" | "live">): Comparison["verdict"] {
  const tests = [paired, live].filter((test) => test !== undefined);
  if (tests.length === 0) return "nothing_to_compare";
  if (paired?.broken.some(({ must_pass }) => must_pass)) return "regression";
  if (tests.some(({ p_worse }) => p_worse <= ALPHA)) return "regression";
  // A new version has had less time to draw complaints, so paired cases have the last word.
  return ((paired ?? live)?.p_better ?? 1) <= ALPHA ? "improvement" : "no_clear_change";
}

function groupByHash(evaluations: PastEvaluation[], runs: Trace[]): VersionRecord[] {
  const uses = [...evaluations, ...runs].sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const lastUsed = new Map<string, string>();
  for (const { skill_version_hash: hash, time } of uses)
    lastUsed.set(hash, lastUsed.get(hash) ?? time);

  return [...lastUsed].map(([hash, last_used]) => {
    const latest = evaluations.find(({ skill_version_hash }) => skill_version_hash === hash);
    const outcomes = runs.filter((run) => run.skill_version_hash === hash).map(outcomeOf);
    const count = (outcome: string) => outcomes.filter((other) => other === outcome).length;
    return {
      hash,
      last_used,
      eval: latest && { ...rate(latest.passed, latest.failed), seen: latest.seen },
      live: outcomes.length
        ? { ...rate(count("pass"), count("fail")), errors: count("error") }
        : undefined,
    };
  });
}

function rate(passed: number, failed: number): Rate {
  const scored = passed + failed;
  const interval = passRateInterval(passed, scored);
  return { passed, failed, pass_rate: scored ? passed / scored : null, interval };
}
