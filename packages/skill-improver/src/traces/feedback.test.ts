import { describe, expect, test } from "vitest";
import { badAnswer, traceLog } from "../../test/trace-log.js";
import { feedback, readRuns } from "./index.js";

const prose = "We are sorry that the parcel came late, and have refunded the postage. ".repeat(2);

describe("the case that feedback makes", () => {
  test.each([
    [
      "a pass expects the same output",
      { queue: "sales" },
      { pass: true },
      { expected: { queue: "sales" } },
    ],
    [
      "a correction expects itself",
      { queue: "sales" },
      { expected: { queue: "billing" } },
      { expected: { queue: "billing" } },
    ],
    [
      "a note is a criterion",
      "Hi",
      { pass: false, note: " Names the order " },
      { criteria: ["Names the order"] },
    ],
    [
      "a note beside a pass is only a remark",
      "Hi",
      { pass: true, note: "thanks" },
      { expected: "Hi" },
    ],
    [
      "approved prose is judged",
      prose,
      { pass: true },
      { criteria: [expect.stringContaining(prose)] },
    ],
    [
      "prose beside a label is left out",
      { queue: "post", reply: prose },
      { pass: true },
      { expected: { queue: "post" } },
    ],
  ])("%s", async (_name, output, verdict, check) => {
    const { events, logRun } = traceLog();
    const runId = await logRun({ input: "my parcel", output });
    const result = await feedback({ events, runId, ...verdict });
    expect(result.case).toEqual({
      id: `live-${runId}`,
      input: "my parcel",
      origin: "live",
      ...check,
    });
  });

  test("a bare fail, or a run whose input was redacted away, is recorded but makes none", async () => {
    const { events, logRun } = traceLog();
    const bare = await feedback({ events, runId: await logRun(), pass: false });
    const blank = await feedback({ events, runId: await logRun({ input: undefined }), pass: true });
    expect([bare.case, blank.case]).toEqual([null, null]);
    const runs = await readRuns({ events, skill: "triage" });
    expect(runs.map((run) => run.feedback.pass)).toEqual([true, false]);
  });
});

test("an expected output that the run gave is a pass", async () => {
  const { events, logRun } = traceLog();
  const result = await feedback({
    events,
    runId: await logRun({ output: "Yes" }),
    expected: "yes",
  });
  expect(result.pass).toBe(true);
});

test("later feedback on a run replaces the earlier wholly", async () => {
  const { events, logRun } = traceLog();
  const runId = await logRun();
  await feedback({ events, runId, expected: { queue: "billing" }, note: "wrong" });
  await feedback({ events, runId, pass: true });
  const [run] = await readRuns({ events, skill: "triage" });
  expect(run.feedback).toEqual({ pass: true });
});

test.each([
  [{}, {}, /Say whether the run passed/],
  [{}, { note: "  ", expected: null }, /Say whether the run passed/],
  [{}, { pass: "false" }, /pass: .*boolean/],
  [{}, { note: "x".repeat(10_001) }, /note: .*10000/],
  [{}, { expected: "x".repeat(1_000_001) }, /expected: .*limit/],
  [{}, { pass: true, expected: { queue: "billing" } }, /cannot pass/],
  [{}, { pass: false, expected: { queue: "sales" } }, /cannot fail/],
  [{ error: badAnswer }, { pass: true }, /failed \(no_json\)/],
  [{ evaluation: true }, { pass: true }, /not a live run/],
  [{}, { runId: "run-404", pass: true }, /no finished run "run-404"/],
])("refuses feedback that cannot be right, and logs nothing: %#", async (run, verdict, message) => {
  const { events, logRun } = traceLog();
  const runId = await logRun(run);
  await expect(feedback({ events, runId, ...verdict })).rejects.toThrow(message);
  expect(await events.read({ kind: "run_feedback" })).toEqual([]);
});
