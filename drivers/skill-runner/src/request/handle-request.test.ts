import { describe, expect, test } from "vitest";
import { scriptedEndpoint } from "../../test/endpoint.js";
import { closed, failure } from "../../test/skills.js";
import skillRunner from "../driver.js";

const string = { type: "string" };
const contracts = [
  {
    want: "lamp.get",
    description: "Reads a lamp, such as in the attic.",
    readOnly: true,
    input: closed({ room: string, floor: string }, ["room"]),
  },
  {
    want: "lamp.set",
    input: {
      ...closed({ room: string, state: { $ref: "#/$defs/state" } }),
      $defs: { state: { enum: ["on", "off"] } },
    },
  },
  { want: "lamp.label", input: closed({ state: string }) },
  { want: "door.open", input: closed({}) },
];
const text = "the hall lamp";
const get = { want: "lamp.get", args: { room: "hall" } };
const set = { want: "lamp.set", args: { room: "hall", state: "on" } };
const small = (call, more) => ({ ...call, confidence: 1, ask: null, ...more });

async function assistant(answer, { expose = ["lamp.get", "lamp.set"], callFails } = {}) {
  const { model, requests } = await scriptedEndpoint(JSON.stringify(answer));
  const driver = skillRunner({
    settings: { models: { main: model }, expose },
    contracts: async () => contracts,
  });
  const calls = [];
  const events = [];
  const call = async (want, args) => {
    calls.push({ want, args });
    if (callFails) throw Object.assign(new Error("No."), { code: callFails });
    return { ok: true };
  };
  const emit = (kind) => events.push(kind);
  const handle = (request) => driver["request.handle"](request, { call, emit });
  return { handle, calls, events, requests };
}

test("a read-only call is made at once, without null or another contract's keys", async () => {
  const { handle, calls } = await assistant(
    small({ ...get, args: { room: "hall", floor: null, state: "on" } }),
  );
  expect(await handle({ text })).toMatchObject({
    status: "done",
    plan: [get],
    results: [{ ...get, result: { ok: true } }],
  });
  expect(calls).toEqual([get]);
});

test("a value that only another contract lists must still be in the request", async () => {
  const label = small({ want: "lamp.label", args: { state: "on" } });
  const { handle, calls } = await assistant(label, { expose: ["lamp.set", "lamp.label"] });
  expect(await handle({ text, confirm: true })).toMatchObject({
    status: "needs_input",
    plan: [{ want: "lamp.label", args: {} }],
    missing: ["lamp.label.state"],
  });
  expect(calls).toEqual([]);
  expect((await handle({ text: "label it on", confirm: true })).status).toBe("done");
});

describe("only what is exposed", () => {
  test("is shown to the model, or allowed of it", async () => {
    const { handle, calls, requests } = await assistant(small({ want: "door.open", args: {} }));
    expect((await failure(handle({ text, confirm: true }))).code).toBe("invalid_answer");
    expect(JSON.stringify(requests[0].body)).not.toContain("door.open");
    expect(calls).toEqual([]);
  });

  test("may be in a plan, or none of it runs", async () => {
    const { handle, calls, events } = await assistant({ plan: [get, { want: "door.open" }] });
    const error = await failure(handle({ text, tier: "main", confirm: true }));
    expect(error).toMatchObject({
      code: "not_exposed",
      data: { fault: "answer", usage: { calls: 1 } },
    });
    expect(calls).toEqual([]);
    expect(events.at(-1)).toBe("run_skill_failed");
  });

  test("which by default is nothing", async () => {
    const { handle, requests } = await assistant(small(get), { expose: [] });
    expect((await failure(handle({ text }))).code).toBe("nothing_exposed");
    expect(requests).toEqual([]);
  });
});

describe("a plan that changes something", () => {
  test("waits whole, and is confirmed once, as it was shown", async () => {
    const { handle, calls, requests } = await assistant({ plan: [get, set] });
    const waiting = await handle({ text, tier: "main" });
    expect(waiting).toMatchObject({ status: "needs_confirmation", plan: [get, set], results: [] });
    expect(calls).toEqual([]);

    waiting.plan[1].args.room = "cellar";
    expect((await handle({ confirm: waiting.run_id })).status).toBe("done");
    expect((await failure(handle({ confirm: waiting.run_id }))).code).toBe("unknown_plan");
    expect(calls).toEqual([get, set]);
    expect(requests).toHaveLength(1);
  });

  test("may be approved beforehand", async () => {
    const { handle, calls } = await assistant(small(set));
    await handle({ text, confirm: true });
    expect(calls).toEqual([set]);
  });
});

test.each([
  ["a null argument", small({ ...get, args: { room: null } }), ["lamp.get.room"], /room/],
  ["one from a description", small({ ...get, args: { room: "attic" } }), ["lamp.get.room"], /room/],
  [
    "a made-up optional one",
    small({ ...get, args: { room: "hall", floor: "top" } }),
    ["lamp.get.floor"],
    /floor/,
  ],
  ["no contract", small({ want: null, args: {} }), [], /I can use lamp.get, lamp.set/],
  ["no confidence", small(get, { confidence: 0, ask: "Which hall?" }), [], /^Which hall\?$/],
  [
    "a gap in a later step",
    { plan: [get, { want: "lamp.set", args: { room: "hall" } }] },
    ["lamp.set.state"],
    /state/,
  ],
])("asks back for %s", async (_, answer, missing, question) => {
  const { handle, calls } = await assistant(answer);
  const handled = await handle({ text, tier: answer.plan ? "main" : "small", confirm: true });
  expect(handled).toMatchObject({
    status: "needs_input",
    missing,
    question: expect.stringMatching(question),
  });
  expect(calls).toEqual([]);
});

test.each([
  ["invalid_args", "run_skill_failed"],
  ["lamp_broken", "run_skill_completed"],
])("a call that fails with %s stops the plan, and the trace ends in %s", async (code, last) => {
  const { handle, events } = await assistant({ plan: [get, get] }, { callFails: code });
  expect(await handle({ text, tier: "main" })).toMatchObject({
    status: "failed",
    results: [{ error: { code } }],
  });
  expect(events.at(-1)).toBe(last);
});
