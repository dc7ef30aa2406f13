import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { RunnerError } from "../runner-error.js";

/** Writes `<run_id>.json`. It appears whole, so another program may watch the folder. */
export async function saveResult(dir: string, result: { run_id: string; output: unknown }) {
  const staged = join(dir, `.${result.run_id}.tmp`);
  const text = JSON.stringify({ efi: 1, time: new Date().toISOString(), ...result }, null, 2);
  try {
    await mkdir(dir, { recursive: true });
    await writeFile(staged, `${text}\n`, { mode: 0o600 });
    await rename(staged, join(dir, `${result.run_id}.json`));
  } catch (error) {
    const message = `The result cannot be saved in ${dir}; check results_dir. ${error}`;
    throw new RunnerError("result_not_saved", message, { fault: "request", output: result.output });
  }
}
