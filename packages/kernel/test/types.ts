// Checked by `tsc`, and never run.
import { createKernel, type Driver } from "../src/index.js";

interface Contracts {
  "math.add": { input: { a: number; b: number }; output: { sum: number } };
  "clock.now": { input: Record<string, never>; output: string };
}

type Settings = { offset: number };

const math: Driver<Pick<Contracts, "math.add">, Contracts, Settings> = (context) => ({
  async "math.add"({ a, b }, { call }) {
    const now: string = await call("clock.now");
    return { sum: a + b + context.settings.offset + now.length };
  },
});

// @ts-expect-error The result does not fit the contract.
export const wrong: Driver<Pick<Contracts, "math.add">> = () => ({ "math.add": () => "3" });

const kernel = await createKernel<Contracts>({
  drivers: [{ manifest: { name: "math" }, setup: math }],
});
export const sum: number = (await kernel.call("math.add", { a: 1, b: 2 })).sum;
// @ts-expect-error An argument is missing.
await kernel.call("math.add", { a: 1 });
// @ts-expect-error The arguments are missing.
await kernel.call("math.add");
// @ts-expect-error There is no such contract.
await kernel.call("math.sub", {});

const untyped = await createKernel({
  drivers: [{ manifest: { name: "a" }, setup: ({ settings }) => ({ a: () => settings.a }) }],
});
await untyped.call("anything", [1], { timeoutMs: 1 });
