import type { Call } from "../calls/call.js";
import { deferred } from "../deferred.js";
import type { Instance } from "../hosting/instance.js";
import { KernelError } from "../kernel-error.js";
import { type DriverState, Supervisor } from "./supervisor.js";

const MAX_BACKOFF_MS = 10_000;

/** Starts on first use, restarts with backoff, and gives up on a crash loop. */
export class Service extends Supervisor {
  #instance: Instance | undefined;
  #backoff: { over: Promise<void>; skip(): void } | undefined;
  #stopping: Promise<void> | undefined;
  #crashes = 0;
  /** From a crash until the next instance is ready. */
  #recovering = false;

  get state(): DriverState {
    if (this.unhealthy) return "failed";
    if (this.#instance?.open) return "running";
    if (this.#recovering) return "restarting";
    return this.#instance ? "starting" : "idle";
  }

  get pid(): number | undefined {
    return this.#instance?.pid;
  }

  async start(): Promise<void> {
    this.unhealthy = undefined;
    this.#crashes = 0;
    this.#backoff?.skip();
    await this.prepare([]);
  }

  async prepare(waiting: string[]): Promise<Instance> {
    if (!this.#instance) await this.options.startNeeds(waiting);
    for (;;) {
      if (this.unhealthy) throw new KernelError("start_failed", this.unhealthy);
      const pause = this.#stopping ?? this.#backoff?.over;
      if (pause) {
        await pause;
        continue;
      }
      const instance = this.#instance ?? this.#launch();
      await instance.started;
      if (instance.open) return instance;
      await instance.ended;
    }
  }

  async stop(): Promise<void> {
    const instance = this.#instance;
    this.#instance = undefined;
    this.#recovering = false;
    this.#backoff?.skip();
    this.#stopping ??= instance?.stop().finally(() => {
      this.#stopping = undefined;
    });
    await this.#stopping;
  }

  protected deliver(call: Call, args: unknown): Promise<unknown> {
    if (call.reason) throw call.reason;
    if (this.#instance?.open) return this.#instance.invoke(call, args);
    return this.reach(call, this.prepare([])).then(() => this.deliver(call, args));
  }

  #launch(): Instance {
    const instance = this.launch();
    let readyAt = Infinity;
    this.#instance = instance;
    instance.started.then(
      () => {
        readyAt = performance.now();
        this.#recovering = false;
      },
      () => {},
    );
    void instance.ended.then(({ how }) => {
      if (this.#instance === instance) this.#onCrash(how, performance.now() - readyAt);
    });
    return instance;
  }

  /** Only a long run clears the count: a crash every few seconds is a loop too. */
  #onCrash(how: string, uptimeMs: number): void {
    const { name, limits, log } = this.options;
    this.#instance = undefined;
    this.#crashes = uptimeMs >= limits.stableMs ? 1 : this.#crashes + 1;
    this.#recovering = this.#crashes < limits.crashes;
    if (this.#recovering) {
      this.#restartAfter(Math.min(limits.backoffMs * 2 ** (this.#crashes - 1), MAX_BACKOFF_MS));
      return;
    }
    const advice = `fix it, then run \`efi start ${name}\` or kernel.start`;
    this.unhealthy = `${name} crashed ${this.#crashes} times in a row (${advice}). Last, it ${how}`;
    log("driver_gave_up", { crashes: this.#crashes });
  }

  #restartAfter(delayMs: number): void {
    const over = deferred();
    const skip = () => {
      clearTimeout(timer);
      this.#backoff = undefined;
      over.resolve();
    };
    const timer = setTimeout(() => {
      skip();
      try {
        this.#launch();
      } catch {
        // The kernel is closing, or the next call will meet the same error and report it.
        this.#recovering = false;
      }
    }, delayMs).unref();
    this.#backoff = { over: over.promise, skip };
  }
}
