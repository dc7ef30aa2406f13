import type { Explanation } from "./calls/arbitrate.js";
import { Switchboard } from "./calls/switchboard.js";
import type {
  AnyContracts,
  CallFunction,
  CallOptions,
  ContractInfo,
  ContractTypes,
} from "./calls/types.js";
import { enrolDrivers } from "./drivers/enrol.js";
import { type DriverInfo, describeDriver, findProblems } from "./drivers/inspect.js";
import { stopAll } from "./drivers/order.js";
import { Registry } from "./drivers/registry.js";
import { type EventLog, openEventLog } from "./events/index.js";
import { KernelError } from "./kernel-error.js";
import { type KernelOptions, optionsSchema } from "./options.js";
import { parse } from "./parse.js";
import type { Problem } from "./scan/scan.js";

export interface Kernel<C extends ContractTypes<C> = AnyContracts> {
  /** When it settles, the call's record and the events that it emitted are committed. */
  call: CallFunction<C>;
  /** Who would take a call now, and why each other provider would not. */
  explain(want: string, options?: Pick<CallOptions, "version" | "driver">): Explanation;
  contracts(): ContractInfo[];
  drivers(): DriverInfo[];
  /** Bad manifests and schemas, duplicate names, missing needs, cycles and unused settings. */
  problems(): Problem[];
  /** Starts a service, even one that was given up on, or runs a oneshot to its end. */
  start(driver: string): Promise<void>;
  /** The next call starts it again. */
  stop(driver: string): Promise<void>;
  events: EventLog;
  /** Lets calls finish briefly, stops the drivers, and closes the store. */
  close(): Promise<void>;
}

export async function createKernel<C extends ContractTypes<C> = AnyContracts>(
  given: KernelOptions = {},
): Promise<Kernel<C>> {
  const options = parse(optionsSchema, given, "invalid_options", "The kernel's options");
  const { close: closeLog, ...events } = openEventLog(options.store, { redact: options.redact });
  const registry = new Registry(new Map(Object.entries(options.pins)));
  const switchboard = new Switchboard(registry, events, options.limits);
  enrolDrivers(options, registry, switchboard);
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await switchboard.drain();
    await stopAll(registry);
    await switchboard.drain();
    await closeLog();
  }

  function call(want: string, args?: unknown, callOptions: CallOptions = {}): Promise<unknown> {
    if (closing) return Promise.reject(new KernelError("closed", "The kernel is closed."));
    return switchboard.call(want, args, callOptions);
  }

  return {
    call,
    explain: (want, { version, driver } = {}) => registry.explain(want, { version, driver }),
    contracts: () => registry.contracts(),
    drivers: () => [...registry.members.values()].map(describeDriver),
    problems: () => findProblems(registry, Object.keys(options.config)),
    async start(name) {
      const { blocked, supervisor } = registry.member(name);
      if (blocked) throw new KernelError("start_failed", blocked);
      await supervisor.start();
    },
    stop: async (name) => registry.member(name).supervisor.stop(),
    events,
    close() {
      closing ??= close();
      return closing;
    },
  };
}
