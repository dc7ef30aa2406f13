import { inputKey } from "../cases/input-key.js";
import { sha256 } from "../sha256.js";
import type { EventLog } from "../target.js";
import { readRatedRuns, readRuns } from "../traces/read-runs.js";
import type { Question } from "./teach.js";

/** The inputs of recent live runs that succeeded and that nobody has rated, newest first. */
export async function liveQuestions(events: EventLog, skill: string, source: string) {
  const rated = await readRatedRuns({ events, skill });
  const isRated = new Set(rated.map(({ input }) => inputKey(input)));
  const hash = sha256(source);
  return (await readRuns({ events, skill }))
    .filter(({ input, error }) => input !== undefined && !error && !isRated.has(inputKey(input)))
    .map(
      ({ run_id, input, output, tier, skill_version_hash }): Question => ({
        case: { id: `live-${run_id}`, input, origin: "live" },
        answer: tier === "main" && skill_version_hash === hash ? output : undefined,
      }),
    );
}
