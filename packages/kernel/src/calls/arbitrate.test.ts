import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { inline, openKernel, provides, scratch } from "../../test/scratch.js";
import { arbitrate, explain } from "./arbitrate.js";

const offer = (name, version, priority = 0) =>
  inline(name, { who: () => name }, { priority, contract: { version } });

test("the pin wins, then priority, version and name, and each loser gets its reason", async () => {
  const drivers = [
    offer("old", "1.9.0", 1),
    offer("twin", "1.10.0", 1),
    offer("best", "1.10.0", 1),
    offer("low", "1.11.0"),
    offer("next", "2.0.0", 9),
  ];
  const kernel = await openKernel({ drivers });
  expect(await kernel.call("who")).toBe("next");
  expect(await kernel.call("who", {}, { version: "^1" })).toBe("best");
  expect(await kernel.call("who", {}, { driver: "low" })).toBe("low");
  expect(kernel.explain("who", { version: "^1" }).losers.map(({ reason }) => reason)).toEqual([
    "it ties with best, whose name sorts first",
    "its version 1.9.0 is below 1.10.0",
    "its priority 0 is below 1",
    "its version 2.0.0 is outside ^1",
  ]);
  await expect(kernel.call("who", {}, { version: "^3" })).rejects.toThrow("2.0.0 is outside ^3");

  const pinned = await openKernel({ drivers, pins: { who: "low" } });
  expect(await pinned.call("who")).toBe("low");
  expect(await pinned.call("who", {}, { version: "^2" })).toBe("next");
});

test("a driver's calls stay within the range that it needs", async () => {
  const relay = (options, { call }) => call("who", {}, options);
  const user = inline("user", { relay }, { needs: { who: "^1" } });
  const kernel = await openKernel({
    drivers: [offer("one", "1.0.0"), offer("two", "2.0.0"), user],
  });
  expect(await kernel.call("relay")).toBe("one");
  await expect(kernel.call("relay", { version: "^2" })).rejects.toThrow("outside ^1");
});

test("the order of scanning never matters, and no better provider is passed over", () => {
  const name = fc.constantFrom(..."abcdefg");
  const provider = fc.record({
    driver: name,
    version: fc.constantFrom("1.0.0", "1.2.0", "1.10.0", "2.0.0"),
    priority: fc.integer({ min: -1, max: 1 }),
    unhealthy: fc.constantFrom(undefined, undefined, "down"),
    restarting: fc.constantFrom(false, false, true),
  });
  const providers = fc.uniqueArray(provider, { selector: ({ driver }) => driver });
  const score = (p, pin) =>
    (p.restarting ? -1e6 : 0) +
    (p.driver === pin ? 1e5 : 0) +
    p.priority * 1e3 +
    Number(p.version.split(".")[1]) * 10 -
    "abcdefg".indexOf(p.driver);

  const property = fc.property(providers, name, (all, pin) => {
    const request = { version: "^1", pin };
    const eligible = all.filter(({ version, unhealthy }) => version[0] === "1" && !unhealthy);
    const expected = eligible.sort((a, b) => score(b, pin) - score(a, pin));
    expect(arbitrate(all, request)).toEqual(expected);
    expect(arbitrate(all.toReversed(), request)).toEqual(expected);
    const { chosen, losers } = explain("x", all, request);
    expect(losers.filter(({ reason }) => reason)).toHaveLength(all.length - (chosen ? 1 : 0));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [true, true, { value: "spare" }],
  [true, false, { reason: { code: "driver_crashed" } }],
  [false, true, { reason: { code: "driver_crashed" } }],
])("after a crash, with idempotent %s and %s", async (first, idempotent, outcome) => {
  const manifest = { priority: 1, provides: provides("who", { idempotent: first }) };
  const dir = scratch().driver(
    "a",
    manifest,
    "export default () => ({ who: () => process.exit(3) })",
  );
  const spare = inline("spare", { who: () => "spare" }, { contract: { idempotent } });
  const kernel = await openKernel({ drivers: [dir, spare], limits: { backoffMs: 10_000 } });

  expect(await Promise.allSettled([kernel.call("who")])).toMatchObject([outcome]);
  expect(kernel.explain("who").losers).toMatchObject([{ reason: "it crashed and is restarting" }]);
});

test("a call that never reached its provider moves, idempotent or not", async () => {
  const broken = { ...offer("broken", "1.0.0", 3), setup: () => Promise.reject(new Error("no")) };
  const invalid = inline(
    "invalid",
    { who: () => 0 },
    { priority: 2, contract: { input: { type: 1 } } },
  );
  const full = inline("full", { who: () => new Promise(() => {}) }, { priority: 1 });
  const kernel = await openKernel({
    drivers: [broken, invalid, full, offer("spare", "1.0.0")],
    limits: { pendingCalls: 1, graceMs: 1 },
  });
  kernel.call("who", {}, { driver: "full" }).catch(() => {});

  expect(await kernel.call("who")).toBe("spare");
  const [record] = await kernel.events.read({ kind: "call_completed" });
  expect(record.data.moved_from).toEqual(["broken", "invalid", "full"]);
  await expect(kernel.call("who", {}, { driver: "full" })).rejects.toMatchObject({
    code: "overloaded",
  });
});

test("a handler's own error moves nothing, whatever its code", async () => {
  const who = vi.fn(() => Promise.reject({ code: "driver_crashed", message: "Not really." }));
  const drivers = ["a", "b"].map((name) =>
    inline(name, { who }, { contract: { idempotent: true } }),
  );
  const kernel = await openKernel({ drivers });
  await expect(kernel.call("who")).rejects.toThrow("Not really.");
  expect(who).toHaveBeenCalledOnce();
});
