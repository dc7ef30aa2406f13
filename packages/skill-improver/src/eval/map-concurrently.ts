/** Maps in order, `limit` at a time. A throw aborts the rest, and is rethrown once they are still. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  { limit, signal: outer }: { limit: number; signal?: AbortSignal },
  map: (item: Item, signal: AbortSignal) => Promise<Result>,
): Promise<Result[]> {
  const failed = new AbortController();
  const queue = items.entries();
  const results: Result[] = [];

  async function work(): Promise<void> {
    // One signal for each worker, as Node warns of a leak when a signal has many listeners.
    const signal = AbortSignal.any(outer ? [outer, failed.signal] : [failed.signal]);
    try {
      for (const [index, item] of queue) {
        signal.throwIfAborted();
        results[index] = await map(item, signal);
      }
    } catch (error) {
      failed.abort(error);
    }
  }

  await Promise.all(Array.from({ length: Math.max(1, Math.min(limit, items.length)) }, work));
  failed.signal.throwIfAborted();
  return results;
}
