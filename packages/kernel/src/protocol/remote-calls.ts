import { Cancellation, cancelled, onAbort } from "../calls/cancellation.js";
import type { CallOptions } from "../calls/types.js";
import { ChurnMap } from "../churn-map.js";
import { copyJson } from "../json.js";
import type { Connection } from "./connection.js";

let lastToken = 0;

/** The caller's side of `kernel.call` over a connection. `token` lets it cancel the call. */
export async function callKernel(
  connection: Connection,
  call: string | null,
  want: string,
  args: unknown,
  { signal, timeoutMs, version, driver, host }: CallOptions,
): Promise<unknown> {
  if (signal?.aborted) throw cancelled(signal.reason);
  const token = ++lastToken;
  const { reply } = connection.request("kernel.call", {
    want,
    args: copyJson(args, "invalid_args", "Arguments"),
    call,
    token,
    version,
    driver,
    host,
    timeoutMs: timeoutMs === Infinity ? Number.MAX_SAFE_INTEGER : timeoutMs,
  });
  const release = signal && onAbort(signal, () => connection.notify("kernel.cancel", { token }));
  return reply.finally(release);
}

/** The work that a peer has asked for and may still cancel, by the peer's own key. */
export class Cancellable {
  readonly #running = new ChurnMap<unknown, Cancellation>();

  async run<T>(key: unknown, work: (cancellation: Cancellation) => T | Promise<T>): Promise<T> {
    const cancellation = new Cancellation();
    this.#running.set(key, cancellation);
    try {
      return await work(cancellation);
    } finally {
      this.#running.delete(key);
    }
  }

  cancel(key: unknown, reason = cancelled()): void {
    this.#running.get(key)?.cancel(reason);
  }

  cancelAll(): void {
    for (const cancellation of this.#running.values()) cancellation.cancel(cancelled());
  }
}
