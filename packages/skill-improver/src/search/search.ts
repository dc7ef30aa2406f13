import { count } from "../count.js";
import { passed } from "../gate/pairs.js";
import { ImproverError } from "../improver-error.js";
import type { Case } from "../target.js";
import type { Candidate, Change, Workshop } from "./candidate.js";
import { type IdeaSources, ideas } from "./ideas.js";
import { FIRST_LOOK, race, type Standing } from "./race.js";
import { isUrgent, type Trials } from "./trials.js";
import { namePinned } from "./verdict.js";

/** A round with less room than this could not tell its candidates apart. */
const SMALLEST_ROUND = 12;

export interface SearchOptions extends Omit<IdeaSources, "attempts"> {
  workshop: Workshop;
  /** The cases that may still be scored, leaving what the gate needs to judge this champion. */
  room(champion: Candidate): number;
  scoreThreshold: number;
  maxIterations: number;
}

export interface SearchResult {
  champion: Candidate;
  rounds: number;
  /** The `must_pass` cases that put a challenger out. */
  vetoes: Case[];
  end: "good_enough" | "no_room" | "no_ideas" | "max_iterations";
}

/** Races one round of challengers after another against the best so far, on the working cases. */
export async function search(options: SearchOptions): Promise<SearchResult> {
  const { workshop, trials, scoreThreshold, maxIterations } = options;
  const say = (message: string) => options.onProgress?.({ phase: "apply_improvements", message });
  let champion = workshop.incumbent;
  const room = () => options.room(champion);
  const attempts: IdeaSources["attempts"] = [];
  const source = ideas({ ...options, attempts }, () => champion);
  const vetoes = new Set<Case>();
  let runnersUp: Change[] = [];

  async function build(change: Change): Promise<Candidate[]> {
    const built = await workshop.derive(champion, change);
    if (typeof built !== "string") return [built];
    attempts.push({ note: change.note, outcome: `dropped unrun: ${built}` });
    say(`Dropped "${change.note}": ${built}`);
    return [];
  }

  await takeStock(champion, trials, room, scoreThreshold);
  for (let rounds = 0; ; ) {
    const result = (end: SearchResult["end"]) => ({ champion, rounds, vetoes: [...vetoes], end });
    if (isGoodEnough(champion, trials, scoreThreshold)) return result("good_enough");
    if (rounds >= maxIterations) return result("max_iterations");
    if (room() < Math.min(SMALLEST_ROUND, trials.cases.length)) return result("no_room");
    const { value: fresh } = await source.next();
    if (!fresh && runnersUp.length === 0) return result("no_ideas");

    const challengers: Candidate[] = [];
    for (const change of [...runnersUp, ...(fresh ?? [])])
      challengers.push(...(await build(change)));
    runnersUp = [];
    if (challengers.length === 0) continue;

    rounds++;
    // Examples that neither win nor lose must not use up the proposer's turn.
    const isOpening = rounds === 1 && fresh?.[0]?.kind === "examples";
    const spare = isOpening && options.models.question ? Math.floor(room() / 2) : 0;
    const track = { trials, room: () => room() - spare };
    const { winner, standings } = await race(champion, challengers, track);
    for (const standing of standings.filter(({ cases }) => cases > 0)) {
      const attempt = report(standing, champion, winner, trials);
      attempts.push(attempt);
      for (const item of standing.vetoes) vetoes.add(item);
      say(`Tried "${attempt.note}": ${attempt.outcome}.`);
    }
    if (!winner) continue;
    runnersUp = worthMerging(standings, winner);
    champion = winner;
  }
}

/** Scores the incumbent. A few lucky cases must not end the search, so a high score gets more. */
async function takeStock(incumbent: Candidate, trials: Trials, room: () => number, goal: number) {
  await trials.run(incumbent, Math.min(FIRST_LOOK, Math.floor(room() / 2)));
  const results = [...trials.results(incumbent).values()];
  if (results.length > 0 && results.every(({ status }) => status === "error")) {
    const message = `No case could be scored. The last error: ${results.at(-1)?.reason}`;
    throw new ImproverError("too_many_errors", message);
  }
  for (const depth of [2 * FIRST_LOOK, 4 * FIRST_LOOK]) {
    if (!isGoodEnough(incumbent, trials, goal) || trials.owed(incumbent, depth) > room()) return;
    await trials.run(incumbent, depth);
  }
}

function isGoodEnough(candidate: Candidate, trials: Trials, goal: number): boolean {
  const results = [...trials.results(candidate)].filter(([, { status }]) => status !== "error");
  const failed = results.filter(([, result]) => !passed(result)).map(([item]) => item);
  return (results.length - failed.length) / results.length >= goal && !failed.some(isUrgent);
}

/** Wording that was ahead, but lost to better, may still add to the winner. */
function worthMerging(standings: Standing[], winner: Candidate): Change[] {
  return standings
    .filter(({ candidate, lead }) => candidate !== winner && lead >= 1)
    .flatMap(({ candidate }) => candidate.changes.slice(-1))
    .filter(({ kind }) => kind === "wording");
}

function report(
  { candidate, vetoes }: Standing,
  champion: Candidate,
  winner: Candidate | undefined,
  trials: Trials,
) {
  const pairs = trials.pairs(champion, candidate);
  const before = pairs.filter((pair) => passed(pair.before)).length;
  const after = pairs.filter((pair) => passed(pair.after)).length;
  const setAside = vetoes.length > 0 ? `vetoed by ${namePinned(vetoes)}` : "set aside";
  const fate = candidate === winner ? "kept" : setAside;
  return {
    note: candidate.changes.at(-1)?.note ?? "",
    outcome: `${before} → ${after} of ${count(pairs.length, "working case")} pass; ${fate}`,
  };
}
