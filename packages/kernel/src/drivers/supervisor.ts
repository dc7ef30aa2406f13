import type { Call } from "../calls/call.js";
import { type Instance, Undelivered } from "../hosting/instance.js";
import { KernelError, toKernelError } from "../kernel-error.js";
import type { Limits } from "../options.js";

export type DriverState = "idle" | "starting" | "running" | "restarting" | "failed" | "blocked";

export interface SupervisorOptions {
  name: string;
  limits: Limits;
  launch(): Instance;
  /** Starts the providers of its needs, except the drivers in `waiting`, which wait for this one. */
  startNeeds(waiting: string[]): Promise<void>;
  log(kind: string, data: object): void;
}

/** Decides when one driver's instances start and end. */
export abstract class Supervisor {
  abstract readonly state: DriverState;
  abstract readonly pid: number | undefined;
  /** Why it takes no calls. */
  unhealthy: string | undefined;
  #pending = 0;
  #retired = false;

  constructor(protected readonly options: SupervisorOptions) {}

  /** At the operator's word. It resolves when a service is ready, or a oneshot has ended. */
  abstract start(): Promise<void>;
  /** For a driver that needs this one. */
  abstract prepare(waiting: string[]): Promise<unknown>;
  abstract stop(): Promise<void>;
  protected abstract deliver(call: Call, args: unknown): Promise<unknown>;

  async invoke(call: Call, args: unknown, check: (result: unknown) => void): Promise<unknown> {
    const { name, limits } = this.options;
    if (this.#pending >= limits.pendingCalls)
      throw new Undelivered(overloaded(name, this.#pending));
    this.#pending++;
    try {
      const result = await this.deliver(call, args);
      check(result);
      return result;
    } finally {
      this.#pending--;
    }
  }

  /** From now on it never starts again. */
  retire(): void {
    this.#retired = true;
  }

  protected launch(): Instance {
    if (this.#retired) throw new KernelError("closed", "The kernel is closed.");
    const { launch, log } = this.options;
    const instance = launch();
    const { pid } = instance;
    if (pid !== undefined) log("driver_started", { pid });
    instance.started.catch(() => {});
    void instance.ended.then(({ ok, how }) => {
      if (pid !== undefined || !ok) log("driver_ended", { pid, how });
    });
    return instance;
  }

  /** Whatever goes wrong before there is an instance, the call has not run. */
  protected reach<T>(call: Call, work: Promise<T>): Promise<T> {
    return call.race(work).catch((error) => {
      throw new Undelivered(toKernelError(error, "start_failed"));
    });
  }
}

export function overloaded(driver: string, calls: number): KernelError {
  const advice = "Make fewer at once, or raise limits.pendingCalls.";
  return new KernelError("overloaded", `${driver} already has ${calls} calls to answer. ${advice}`);
}
