import type { ImproveOptions } from "@reyn/skill-improver";
import { askToApply } from "./ask-to-apply.js";
import { withProgress } from "./progress.js";
import { untilInterrupted } from "./until-interrupted.js";

type Supervision = Pick<ImproveOptions, "signal" | "onProgress" | "confirm">;

/**
 * Runs work that may end in a proposal, with a progress bar, Ctrl-C and, if a person is there, the
 * question. `shown` is whether they have seen the proposal.
 */
export async function supervise<Result>(
  work: (supervision: Supervision) => Promise<Result>,
  interactive = process.stdin.isTTY && process.stderr.isTTY,
): Promise<{ result: Result; shown: boolean }> {
  let shown = false;
  const ask: Supervision["confirm"] = (proposal, { version }) => {
    shown = true;
    return askToApply(proposal, version);
  };
  const confirm = interactive ? ask : undefined;
  const result = await untilInterrupted((signal) =>
    withProgress((onProgress) => work({ signal, onProgress, confirm })),
  );
  return { result, shown };
}
