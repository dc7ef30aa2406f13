import { KernelError } from "../kernel-error.js";
import { MAX_TIMEOUT_MS } from "../options.js";
import { Cancellation, onAbort } from "./cancellation.js";
import type { CallOptions } from "./types.js";

/** One call in flight: its deadline, what may cancel it, and the events it must wait for. */
export class Call extends Cancellation {
  readonly began = performance.now();
  readonly deadline: number;
  readonly depth: number;
  /** The providers that were tried, the current one last. */
  readonly tried: string[] = [];
  readonly #releases: (() => void)[] = [];
  readonly #timer: NodeJS.Timeout;
  readonly #writes = new Set<Promise<void>>();

  constructor(
    readonly id: string,
    readonly want: string,
    { timeoutMs, signal }: CallOptions & { timeoutMs: number },
    readonly parent: Call | undefined,
  ) {
    super();
    const allowed = Math.min(timeoutMs, MAX_TIMEOUT_MS);
    this.deadline = Math.min(this.began + allowed, parent?.deadline ?? Infinity);
    this.depth = parent ? parent.depth + 1 : 0;
    this.#timer = setTimeout(() => {
      this.cancel(new KernelError("timeout", `${want} gave no answer within ${allowed} ms.`));
    }, allowed);
    if (parent) this.#releases.push(parent.onCancel(this.cancel));
    if (signal) this.#releases.push(onAbort(signal, this.cancel));
  }

  get remainingMs(): number {
    return Math.max(0, Math.round(this.deadline - performance.now()));
  }

  /** A failed write stays in the set, so that the call fails with it. */
  awaitWrite(write: Promise<void>): void {
    this.#writes.add(write);
    write.then(
      () => this.#writes.delete(write),
      () => {},
    );
  }

  /** Stops the clock, and resolves when `record` and the call's events are committed. */
  finish(record: Promise<void>): Promise<unknown> {
    clearTimeout(this.#timer);
    for (const release of this.#releases) release();
    return this.#writes.size === 0 ? record : Promise.all([record, ...this.#writes]);
  }
}
