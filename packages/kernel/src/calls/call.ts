import { KernelError } from "../kernel-error.js";
import { Cancellation, onAbort } from "./cancellation.js";

/** One call in flight: its deadline, what may cancel it, and the events it must wait for. */
export class Call extends Cancellation {
  readonly began = performance.now();
  readonly deadline: number;
  readonly depth: number;
  /** The providers that were tried, the current one last. */
  readonly tried: string[] = [];
  /** The places that it may not go to again. */
  readonly spent: string[] = [];
  /** Where it last went, if through the shared store. */
  host: string | undefined;
  readonly #leaveParent: (() => void) | undefined;
  readonly #leaveSignal: (() => void) | undefined;
  #writes: Set<Promise<void>> | undefined;

  constructor(
    readonly id: string,
    readonly want: string,
    timeoutMs: number,
    signal: AbortSignal | undefined,
    readonly parent: Call | undefined,
    /** For a call that another kernel made. */
    private readonly served?: { depth: number; onWait(): void },
  ) {
    super();
    this.deadline = Math.min(this.began + timeoutMs, parent?.deadline ?? Infinity);
    this.depth = parent ? parent.depth + 1 : (served?.depth ?? 0);
    this.#leaveSignal = signal && onAbort(signal, (reason) => this.cancel(reason));
    this.#leaveParent = parent?.onCancel((reason) => this.cancel(reason));
  }

  get remainingMs(): number {
    return Math.max(0, Math.round(this.deadline - performance.now()));
  }

  /** A call that waits for the queue gives up its place there, or hosts could starve each other. */
  waitOnPeer(): void {
    this.served?.onWait();
    this.parent?.waitOnPeer();
  }

  expire(): void {
    const allowed = Math.round(this.deadline - this.began);
    this.cancel(new KernelError("timeout", `${this.want} gave no answer within ${allowed} ms.`));
  }

  /** A failed write stays in the set, so that the call fails with it. */
  awaitWrite(write: Promise<void>): void {
    this.#writes ??= new Set();
    this.#writes.add(write);
    write.then(
      () => this.#writes?.delete(write),
      () => {},
    );
  }

  /** Resolves when `record` and the call's events are committed. */
  finish(record: Promise<void>): Promise<unknown> {
    this.#leaveParent?.();
    this.#leaveSignal?.();
    return this.#writes ? Promise.all([record, ...this.#writes]) : record;
  }
}
