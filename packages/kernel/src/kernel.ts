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
import { isUrl, openSharedStore } from "./events/shared-store.js";
import { type HostInfo, Peers } from "./hosts/peers.js";
import { serverOn } from "./hosts/server.js";
import { KernelError } from "./kernel-error.js";
import { type KernelOptions, type Options, optionsSchema, serveSchema } from "./options.js";
import { parse } from "./parse.js";
import type { Problem } from "./scan/scan.js";

export interface Kernel<C extends ContractTypes<C> = AnyContracts> {
  /** When it settles, the call's record and the events that it emitted are committed. */
  call: CallFunction<C>;
  /** Who would take a call now, and why each other provider would not. */
  explain(want: string, options?: Pick<CallOptions, "version" | "driver" | "host">): Explanation;
  contracts(): ContractInfo[];
  drivers(): DriverInfo[];
  /** Bad manifests and schemas, duplicate names, missing needs, cycles and unused settings. */
  problems(): Problem[];
  /** Starts a service, even one that was given up on, or runs a oneshot to its end. */
  start(driver: string): Promise<void>;
  /** The next call starts it again. */
  stop(driver: string): Promise<void>;
  /** This kernel's name among the hosts of a shared store. */
  host: string;
  /** The live hosts that take calls through the shared store. */
  hosts(): HostInfo[];
  /** Announces this kernel's contracts in the shared store, and takes calls until it is closed. */
  serve(options?: { concurrency?: number }): Promise<void>;
  events: EventLog;
  /** Lets calls finish briefly, stops the drivers, and closes the store. */
  close(): Promise<void>;
}

export async function createKernel<C extends ContractTypes<C> = AnyContracts>(
  given: KernelOptions = {},
): Promise<Kernel<C>> {
  const options = parse(optionsSchema, given, "invalid_options", "The kernel's options");
  const { limits, host, redact } = options;
  const { store, link } = await connect(options);
  const { close: closeLog, ...events } = openEventLog(store, { redact });
  const peers = link && new Peers(link, limits);
  const registry = new Registry(new Map(Object.entries(options.pins)), host, peers);
  const switchboard = new Switchboard(registry, events, limits);
  enrolDrivers(options, registry, switchboard);
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.all([link?.withdraw(), switchboard.drain()]);
    await stopAll(registry);
    await switchboard.drain();
    await link?.close();
    await closeLog();
  }

  function call(want: string, args?: unknown, callOptions: CallOptions = {}): Promise<unknown> {
    if (closing) return Promise.reject(new KernelError("closed", "The kernel is closed."));
    return switchboard.call(want, args, callOptions);
  }

  return {
    call,
    explain: (want, choice = {}) =>
      registry.explain(want, registry.requestFor(want, choice, undefined)),
    contracts: () => registry.contracts(),
    drivers: () => [...registry.members.values()].map(describeDriver),
    problems: () => findProblems(registry, Object.keys(options.config)),
    async start(name) {
      const { blocked, supervisor } = registry.member(name);
      if (blocked) throw new KernelError("start_failed", blocked);
      await supervisor.start();
    },
    stop: async (name) => registry.member(name).supervisor.stop(),
    host,
    hosts: () => peers?.describe() ?? [],
    async serve(given = {}) {
      const { concurrency } = parse(serveSchema, given, "invalid_options", "serve");
      if (closing) throw new KernelError("closed", "The kernel is closed.");
      if (!link) {
        const message =
          "Other hosts can reach a kernel only when its `store` is a postgres:// URL.";
        throw new KernelError("invalid_options", message);
      }
      await link.serve({ concurrency, ...serverOn(registry, switchboard, () => !!closing) });
    },
    events,
    close() {
      closing ??= close();
      return closing;
    },
  };
}

/** A wrong URL fails here, before any driver is scanned. */
async function connect({ store, host, limits }: Options) {
  if (!isUrl(store)) return { store };
  const shared = await openSharedStore(store, limits);
  try {
    return { store: shared, link: await shared.join({ ...limits, name: host }) };
  } catch (error) {
    await shared.close();
    throw error;
  }
}
