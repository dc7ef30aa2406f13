import type { EventFilter } from "../events/event.js";
import type { Kernel } from "../kernel.js";

/** What the commands ask of a kernel, be it their own or the one behind `efi serve`. */
export function operationsOn(kernel: Kernel) {
  const describe = (name: string) => kernel.drivers().find((driver) => driver.name === name);
  return {
    list: async (_: null) => ({
      drivers: kernel.drivers(),
      problems: kernel.problems(),
      hosts: kernel.hosts(),
    }),
    explain: async ({ want, ...options }: { want: string } & Parameters<Kernel["explain"]>[1]) =>
      kernel.explain(want, options),
    start: (name: string) => kernel.start(name).then(() => describe(name)),
    stop: (name: string) => kernel.stop(name).then(() => describe(name)),
    read: (filter: EventFilter) => kernel.events.read(filter),
    prune: (before: number) => kernel.events.prune({ before: new Date(before) }),
  };
}

export interface Session extends ReturnType<typeof operationsOn> {
  call: Kernel["call"];
  /** Present when `efi serve` is up. */
  server?: { pid: number; store: string; shutDown(): Promise<void> };
  close(): Promise<void>;
}
