import { expect } from "vitest";

/** `expect.poll`, patient enough for processes on a loaded machine. */
export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 50 });
