import { say } from "./output.js";
import { printable } from "./printable.js";

export interface Progress {
  phase: string;
  done?: number;
  total?: number;
  message?: string;
}

const width = 24;
const secondsBetweenLogLines = 15;

/**
 * Runs `work` under a bar on stderr; without a terminal, the bar is an occasional line.
 * Prompt libraries' bars take over Ctrl-C, which `improve` needs to keep its best candidate.
 */
export async function withProgress<T>(
  work: (onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  let loggedAt = Date.now();

  function onProgress({ phase, done, total, message }: Progress): void {
    if (message) say(message);
    if (done === undefined || !total) return;
    const filled = Math.round(width * Math.min(1, done / total));
    const bar = "█".repeat(filled).padEnd(width, "░");
    const line = printable(`${bar} ${done}/${total} ${phase}`);
    if (stderr.isTTY) {
      stderr.write(`\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}`);
    } else if (Date.now() - loggedAt > secondsBetweenLogLines * 1000) {
      loggedAt = Date.now();
      say(line);
    }
  }

  try {
    return await work(onProgress);
  } finally {
    if (stderr.isTTY) stderr.write("\r\x1b[K");
  }
}
