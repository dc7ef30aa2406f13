import { Cancellation, onAbort } from "./calls/cancellation.js";
import { createContractChecker } from "./calls/check-contract.js";
import type { AnyContracts, CallFunction, CallOptions, ContractTypes } from "./calls/types.js";
import type { NewEvent } from "./events/event.js";
import type { Port } from "./hosting/instance.js";
import { startParams } from "./hosting/launch.js";
import { loadDriver } from "./hosting/load-driver.js";
import { copyJson } from "./json.js";
import { KernelError } from "./kernel-error.js";
import { type InlineDriver, scan } from "./scan/scan.js";

export interface TestOptions {
  settings?: object;
  /** Stand-ins for the contracts that the driver calls. */
  needs?: Record<string, { handler(args: unknown): unknown }["handler"]>;
}

export interface TestedDriver<C extends ContractTypes<C> = AnyContracts> {
  call: CallFunction<C>;
  /** What the driver has emitted so far. */
  events: NewEvent[];
  close(): Promise<void>;
}

/** Runs one JavaScript driver against its manifest's contracts, with no kernel, process or log. */
export async function testDriver<C extends ContractTypes<C> = AnyContracts>(
  source: string | InlineDriver,
  { settings = {}, needs = {} }: TestOptions = {},
): Promise<TestedDriver<C>> {
  const { definitions, problems } = scan([source]);
  const [definition, another] = definitions;
  if (!definition || another || definition.manifest.interpreter) {
    const message = problems[0]?.message ?? `${source} must hold exactly one JavaScript driver.`;
    throw new KernelError("invalid_manifest", message);
  }
  const { name, provides } = definition.manifest;
  const events: NewEvent[] = [];
  const port: Port = {
    emit: (call, kind, data, options) =>
      events.push({ driver: name, kind, data, call, ...options }),
    async call(_, want, args) {
      const standIn = needs[want];
      if (standIn) return standIn(args);
      throw new KernelError("no_provider", `${name} called ${want}. Give a stand-in in \`needs\`.`);
    },
    contracts: async () =>
      Object.keys(needs).map((want) => ({ want, driver: "stand-in", ...STAND_IN })),
  };
  const driver = await loadDriver(definition.entry, startParams(definition, settings), port);
  const compile = createContractChecker();
  let count = 0;

  const call = async (want: string, given: unknown = {}, { signal }: CallOptions = {}) => {
    const contract = provides[want];
    if (!contract) throw new KernelError("no_provider", `${name} does not provide ${want}.`);
    const checks = compile(want, contract, definition.source);
    const args = copyJson(given, "invalid_args", "Arguments");
    checks.args(args);
    const cancellation = new Cancellation();
    const release = signal && onAbort(signal, (reason) => cancellation.cancel(reason));
    const work = driver.handle(String(++count), want, args, cancellation);
    const result = await cancellation.race(work).finally(release);
    checks.result(result);
    return result;
  };

  return { call, events, close: driver.stop };
}

const STAND_IN = {
  version: "1.0.0",
  description: "",
  input: {},
  output: {},
  readOnly: false,
  idempotent: false,
};
