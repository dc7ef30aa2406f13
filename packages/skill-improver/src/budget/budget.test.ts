import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createBudget } from "./budget.js";

const runAll = (run, inputs) => Promise.allSettled(inputs.map((input) => run("skill", input, {})));

it("never exceeds its calls, whatever the retries of runs in flight together", async () => {
  const runs = fc.array(
    fc.record({ needs: fc.integer({ min: 1, max: 12 }), fails: fc.boolean() }),
    {
      size: "medium",
    },
  );
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 150 }), runs, async (calls, inputs) => {
      const budget = createBudget({ calls });
      let made = 0;
      const run = budget.meter(async (_, { needs, fails }, { maxCalls }) => {
        const usage = { calls: Math.min(needs, maxCalls) };
        made += usage.calls;
        await tick();
        if (fails || needs > maxCalls) throw Object.assign(new Error("no"), { data: { usage } });
        return { output: "", usage };
      });
      await runAll(run, inputs);
      expect(made).toBeLessThanOrEqual(calls);
      expect(budget.paid().calls).toBe(made);
    }),
    { seed: 1 },
  );
});

it("keeps several runs in flight, and spends the last call", async () => {
  const budget = createBudget({ calls: 50 });
  let [flying, most] = [0, 0];
  const run = budget.meter(async () => {
    most = Math.max(most, ++flying);
    await tick();
    flying--;
    return { output: "" };
  });
  const results = await runAll(run, Array(60).fill("hi"));
  expect(most).toBeGreaterThan(3);
  expect(budget.paid().calls).toBe(50);
  expect(results.filter(({ reason }) => reason?.code === "budget_spent")).toHaveLength(10);
});

it("leaves room for a function that ignores maxCalls and always makes three", async () => {
  const budget = createBudget({ calls: 20 });
  await runAll(
    budget.meter(async () => ({ output: "", usage: { calls: 3 } })),
    Array(9).fill("hi"),
  );
  expect(budget.paid().calls).toBe(18);
});

it.each([
  [{ tokens: 20_000 }, (paid) => (paid.input_tokens + paid.output_tokens) / 20_000],
  [{ cost: 0.5 }, (paid) => paid.cost / 0.5],
])("reserves %o before each call", async (limit, share) => {
  const budget = createBudget({ calls: 1000, ...limit });
  const run = budget.meter(async (_, input) => {
    await tick();
    const usage = { input_tokens: 300 + input.length / 4, output_tokens: 50 };
    return { output: "", usage: { ...usage, cost: usage.input_tokens / 30_000 } };
  });
  await runAll(
    run,
    Array.from({ length: 200 }, (_, at) => "word".repeat((at * 37) % 400)),
  );
  expect(share(budget.paid())).toBeLessThanOrEqual(1);
  expect(share(budget.paid())).toBeGreaterThan(0.8);
});

it("refuses a limit on cost that it cannot enforce", async () => {
  const run = createBudget({ calls: 10, cost: 1 }).meter(async () => ({ output: "" }));
  await expect(run("skill", "hi", {})).rejects.toMatchObject({ code: "no_prices" });
});

it("does not blame the skill for a failure that a retry might have mended", async () => {
  const run = createBudget({ calls: 2 }).meter(async (_, input) => {
    if (input === "easy") return { output: "" };
    throw Object.assign(new Error("cut off"), { data: { fault: "answer", usage: { calls: 1 } } });
  });
  await run("skill", "easy", {});
  await expect(run("skill", "hard", {})).rejects.toMatchObject({ code: "budget_spent" });
});
