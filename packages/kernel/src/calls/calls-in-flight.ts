import { ChurnMap } from "../churn-map.js";
import { deferred } from "../deferred.js";
import type { KernelError } from "../kernel-error.js";
import type { Call } from "./call.js";

/**
 * One timer serves every deadline, which spares each call its own. It keeps
 * the process alive while a call is in flight, and only then.
 */
export class CallsInFlight {
  readonly #calls = new ChurnMap<string, Call>();
  #timer: NodeJS.Timeout | undefined;
  #alarmAt = Infinity;
  #onIdle: (() => void) | undefined;

  get(id: string | null | undefined): Call | undefined {
    return id ? this.#calls.get(id) : undefined;
  }

  add(call: Call): void {
    this.#calls.set(call.id, call);
    if (call.deadline < this.#alarmAt) this.#setAlarm(call.deadline);
    else this.#timer?.ref();
  }

  delete(call: Call): void {
    this.#calls.delete(call.id);
    if (this.#calls.size > 0) return;
    this.#timer?.unref();
    this.#onIdle?.();
  }

  cancelAll(reason: KernelError): void {
    for (const call of this.#calls.values()) call.cancel(reason);
  }

  /** Resolves when no call is left, and lets go of the timer. */
  async idle(): Promise<void> {
    const { promise, resolve } = deferred();
    this.#onIdle = resolve;
    if (this.#calls.size > 0) await promise;
    if (this.#calls.size === 0) this.#setAlarm(Infinity);
  }

  #setAlarm(at: number): void {
    clearTimeout(this.#timer);
    this.#alarmAt = at;
    const delay = Math.max(1, at - performance.now());
    this.#timer = at === Infinity ? undefined : setTimeout(() => this.#expire(), delay);
  }

  #expire(): void {
    const now = performance.now();
    let next = Infinity;
    for (const call of this.#calls.values()) {
      if (call.deadline <= now) call.expire();
      else next = Math.min(next, call.deadline);
    }
    this.#setAlarm(next);
  }
}
