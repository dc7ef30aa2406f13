/** Runs at most `limit` jobs at once, first come first served. */
export function createSlots(limit: number) {
  const waiting = new Set<() => void>();
  let free = limit;

  function wait(signal?: AbortSignal) {
    return new Promise<void>((resolve, reject) => {
      const leave = () => {
        waiting.delete(enter);
        reject(signal?.reason);
      };
      const enter = () => {
        waiting.delete(enter);
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      waiting.add(enter);
      signal?.addEventListener("abort", leave, { once: true });
    });
  }

  return async <T>(job: () => Promise<T>, signal?: AbortSignal): Promise<T> => {
    signal?.throwIfAborted();
    if (free > 0) free--;
    else await wait(signal);
    try {
      return await job();
    } finally {
      const [next] = waiting;
      if (next) next();
      else free++;
    }
  };
}
