const RENEW_EVERY = 4096;

/**
 * A Map for entries that come and go quickly. V8 links each outgrown table of a Map to the next, so
 * once one table is old, every later entry survives the young generation's collections too.
 * Starting a fresh Map now and then breaks that chain.
 */
export class ChurnMap<K, V> {
  #map = new Map<K, V>();
  #added = 0;

  get size(): number {
    return this.#map.size;
  }

  get(key: K): V | undefined {
    return this.#map.get(key);
  }

  set(key: K, value: V): void {
    if (++this.#added % RENEW_EVERY === 0) this.#map = new Map(this.#map);
    this.#map.set(key, value);
  }

  delete(key: K): boolean {
    return this.#map.delete(key);
  }

  values(): V[] {
    return [...this.#map.values()];
  }
}
