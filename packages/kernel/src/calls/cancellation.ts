import { KernelError } from "../kernel-error.js";

type Listener = (reason: KernelError) => void;

/** An AbortController for every call would cost as much as the call, so it is made on demand. */
export class Cancellation {
  reason: KernelError | undefined;
  readonly #listeners: Listener[] = [];
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.reason) this.#controller.abort(this.reason);
    return this.#controller.signal;
  }

  cancel(reason: KernelError): void {
    if (this.reason) return;
    this.reason = reason;
    for (const listener of this.#listeners.splice(0)) listener(reason);
    this.#controller?.abort(reason);
  }

  /** Returns the way to stop listening. */
  onCancel(listener: Listener): () => void {
    if (this.reason) listener(this.reason);
    else this.#listeners.push(listener);
    return () => {
      const at = this.#listeners.indexOf(listener);
      if (at >= 0) this.#listeners.splice(at, 1);
    };
  }

  /** Settles as `work` does, unless it is cancelled first. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.onCancel(reject);
      work.then(resolve, reject);
    });
  }
}

const watched = new WeakMap<AbortSignal, Set<Listener>>();

/** Calls that share a signal share one listener on it, as Node warns about more than ten. */
export function onAbort(signal: AbortSignal, listener: Listener): () => void {
  const listeners = watched.get(signal) ?? new Set();
  watched.set(signal, listeners);
  if (signal.aborted) listener(cancelled(signal.reason));
  listeners.add(listener);
  signal.addEventListener("abort", tellListeners);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) signal.removeEventListener("abort", tellListeners);
  };
}

function tellListeners(this: AbortSignal): void {
  for (const listener of watched.get(this) ?? []) listener(cancelled(this.reason));
}

export function cancelled(cause?: unknown): KernelError {
  return new KernelError("cancelled", "The call was cancelled.", { cause });
}
