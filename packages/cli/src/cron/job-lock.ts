import { join } from "node:path";
import { withLock } from "@reyn/skill-improver/versions";
import { projectPaths } from "../project-paths.js";

/** Long enough to outlast `cron status`, which takes the lock for a moment to see if it is free. */
const WAIT_MS = 500;

/**
 * Runs `work` unless another process holds the job's lock, and says whether it ran.
 * The lock dies with its process, so a crash leaves nothing to clean up.
 */
export async function unlessRunning(dir: string, job: string, work: () => Promise<void>) {
  const path = join(projectPaths(dir).state, "cron", `${encodeURIComponent(job)}.lock`);
  let acquired = false;
  try {
    await withLock(
      path,
      () => {
        acquired = true;
        return work();
      },
      { waitMs: WAIT_MS },
    );
  } catch (error) {
    if (acquired || Object(error).code !== "locked") throw error;
  }
  return acquired;
}
