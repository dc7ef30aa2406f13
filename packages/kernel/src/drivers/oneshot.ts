import type { Call } from "../calls/call.js";
import { deferred } from "../deferred.js";
import type { Instance } from "../hosting/instance.js";
import { KernelError } from "../kernel-error.js";
import { type DriverState, Supervisor } from "./supervisor.js";

/** Each call takes a whole process, so further ones wait their turn. */
const MAX_RUNNING = 8;

/** Runs to its end, once for each start or call, and is never restarted. */
export class Oneshot extends Supervisor {
  readonly #running = new Set<Instance>();
  readonly #queue = new Set<() => void>();

  get state(): DriverState {
    return this.#running.size > 0 ? "running" : "idle";
  }

  get pid(): number | undefined {
    return [...this.#running].at(-1)?.pid;
  }

  async start(): Promise<void> {
    await this.prepare([]);
    const instance = this.#launch();
    instance.started.then(
      () => instance.finish(),
      () => {},
    );
    const { ok, how } = await instance.ended;
    if (!ok) throw new KernelError("oneshot_failed", `${this.options.name} ${how}`);
  }

  prepare(waiting: string[]): Promise<void> {
    return this.options.startNeeds(waiting);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#running].map((instance) => instance.stop()));
  }

  protected async deliver(call: Call, args: unknown): Promise<unknown> {
    const instance = await this.reach(call, this.#launchFor(call));
    try {
      await this.reach(call, instance.started);
      return await instance.invoke(call, args);
    } finally {
      void instance.stop();
    }
  }

  async #launchFor(call: Call): Promise<Instance> {
    await this.prepare([]);
    while (this.#running.size >= MAX_RUNNING && !call.reason) {
      const { promise, resolve } = deferred();
      this.#queue.add(resolve);
      await call.race(promise).finally(() => this.#queue.delete(resolve));
    }
    if (call.reason) throw call.reason;
    const instance = this.#launch();
    call.onCancel(() => void instance.stop());
    return instance;
  }

  #launch(): Instance {
    const instance = this.launch();
    this.#running.add(instance);
    void instance.ended.then(() => {
      this.#running.delete(instance);
      const [next] = this.#queue;
      if (next && this.#queue.delete(next)) next();
    });
    return instance;
  }
}
