/** A run of failed attempts. */
export class Outage {
  #first: { began: number; failed: number } | undefined;

  constructor(private readonly longMs: number) {}

  /**
   * Notes that an attempt has failed, and tells whether the outage is now a long one. That takes
   * a second attempt, since a timeout may only mean that this process was too busy to read.
   */
  isLong(began: number): boolean {
    const failed = performance.now();
    this.#first ??= { began, failed };
    return began > this.#first.failed && failed - this.#first.began >= this.longMs;
  }

  end(): void {
    this.#first = undefined;
  }
}
