import { say } from "./output.js";

/** The first Ctrl-C asks `work` to stop and keep what it has. A second ends the process. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = () => {
    say("Stopping, and keeping the best candidate so far. Press Ctrl-C again to quit at once.");
    controller.abort();
  };
  process.once("SIGINT", interrupt);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", interrupt);
  }
}
