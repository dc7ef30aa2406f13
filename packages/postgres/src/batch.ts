import { type Deferred, deferred } from "@efi/kernel/store";

const MOST_ITEMS = 1000;
const MOST_CHARACTERS = 8_000_000;

export interface Batcher<Item, Result> {
  /** Settles as the write that holds `item` does. */
  add(item: Item, characters?: number): Promise<Result>;
  /** Resolves when what has been added so far is written, or has failed. */
  settled(): Promise<unknown>;
}

/** One write at a time, in order. What is added meanwhile shares the next, and so its commit. */
export function batch<Item, Result>(
  write: (items: Item[]) => Promise<Result>,
): Batcher<Item, Result> {
  let open: { items: Item[]; characters: number; written: Deferred<Result> } | undefined;
  let last: Promise<unknown> = Promise.resolve();

  function begin() {
    const next = { items: [], characters: 0, written: deferred<Result>() };
    last = last.then(async () => {
      await new Promise(setImmediate);
      if (open === next) open = undefined;
      await write(next.items).then(next.written.resolve, next.written.reject);
    });
    return next;
  }

  return {
    add(item, characters = 0) {
      if (!open || open.items.length >= MOST_ITEMS || open.characters >= MOST_CHARACTERS) {
        open = begin();
      }
      open.items.push(item);
      open.characters += characters;
      return open.written.promise;
    },
    settled: () => last,
  };
}
