import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createKernel, type Kernel, KernelError } from "@efi/kernel";
import { processesWith } from "./processes.js";

const IN_FLIGHT = 64;
const DRIVERS = ["first", "second", "third"];

// The ledger is written before the answer, so it also shows a call whose answer was lost.
const SOURCE = `
  import { openSync, writeSync } from "node:fs";
  export default ({ dir, emit }) => {
    const ledger = openSync(dir + "/ledger", "a");
    const work = ({ n }) => (emit("worked", n), n);
    return { read: work, charge: (args) => (writeSync(ledger, args.n + "\\n"), work(args)) };
  };`;

export interface SoakOptions {
  calls: number;
  /** The mean number of calls between two kills. */
  killEvery: number;
  seed: number;
  /** Runs ten times along the way, to sample memory. */
  onTenth?(): void;
}

/** Makes calls while killing drivers at random, then counts every broken promise. */
export async function soak({ calls, killEvery, seed, onTenth }: SoakOptions) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "efi-soak-")));
  const kernel = await createKernel({
    drivers: writeDrivers(dir),
    store: join(dir, "events.db"),
    limits: { crashes: calls, backoffMs: 1, stableMs: 1 },
  });
  const random = seeded(seed);
  const resolved = new Uint8Array(calls);
  const failures: Record<string, number> = {};
  let [next, kills, wrongResults] = [0, 0, 0];

  async function worker(): Promise<void> {
    for (let n = next++; n < calls; n = next++) {
      if (random() < 1 / killEvery) kills += killOne(kernel, random());
      if ((n + 1) % (calls / 10) === 0) onTenth?.();
      const want = n % 2 === 0 ? "read" : "charge";
      try {
        if ((await kernel.call(want, { n })) !== n) wrongResults++;
        resolved[n] = 1;
      } catch (error) {
        const key = `${want}: ${error instanceof KernelError ? error.code : error}`;
        failures[key] = (failures[key] ?? 0) + 1;
      }
    }
  }

  try {
    await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
    const { moved, ...logFaults } = await audit(kernel, resolved);
    await kernel.close();
    const charges = readFileSync(join(dir, "ledger"), "utf8").trim().split("\n");
    for (let tries = 0; tries < 200 && processesWith(dir).length > 0; tries++) await sleep(25);
    const faults = {
      wrongResults,
      ...logFaults,
      chargedTwice: charges.length - new Set(charges).size,
      processesLeft: processesWith(dir).length,
    };
    return {
      kills,
      resolved: resolved.reduce((sum, one) => sum + one, 0),
      moved,
      failures,
      faults,
    };
  } finally {
    await kernel.close();
    rmSync(dir, { recursive: true });
  }
}

function writeDrivers(dir: string): string[] {
  writeFileSync(join(dir, "index.mjs"), SOURCE);
  const contract = { version: "1.0.0", input: { required: ["n"] }, output: { type: "integer" } };
  const provides = { read: { ...contract, idempotent: true }, charge: contract };
  return DRIVERS.map((name) => {
    const file = join(dir, `${name}.efi.json`);
    writeFileSync(file, JSON.stringify({ efi: 1, name, entry: "index.mjs", provides }));
    return file;
  });
}

function killOne(kernel: Kernel, choice: number): number {
  const running = kernel.drivers().filter(({ state }) => state === "running");
  const pid = running[Math.floor(choice * running.length)]?.pid;
  return pid && process.kill(pid, "SIGKILL") ? 1 : 0;
}

/** Each call must have one record, and each resolved call its record and its event. */
async function audit(kernel: Kernel, resolved: Uint8Array) {
  const records = await kernel.events.read({ kind: ["call_completed", "call_failed"] });
  const completed = records.filter(({ kind }) => kind === "call_completed");
  const completedIds = new Set(completed.map(({ call }) => call));
  const worked = await kernel.events.read({ kind: "worked" });
  const logged = new Set(worked.filter(({ call }) => completedIds.has(call)).map((e) => e.data));
  const ids = new Set(records.map(({ call }) => call));
  return {
    moved: completed.filter(({ data }) => Object.hasOwn(Object(data), "moved_from")).length,
    neverSettled: resolved.length - ids.size,
    settledTwice: records.length - ids.size,
    missingFromLog: resolved.filter((one, n) => one === 1 && !logged.has(n)).length,
  };
}

/** The Park-Miller generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
