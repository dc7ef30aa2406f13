import { expect, test } from "vitest";
import { improvable } from "../../test/improvable.js";
import { splitCases } from "../gate/split.js";
import { evaluate, feedback, improve, recordRun } from "../index.js";

test("feedback on holdout inputs reaches neither the proposer nor the skill", async () => {
  const asked = [];
  const ask = async (_prompt, input) => {
    asked.push(JSON.stringify(input));
    return { output: "No idea." };
  };
  const { options, file, log: events } = improvable({ ask, onPropose: "disabled" });
  const { holdout } = splitCases(options.cases);
  const repeats = holdout.map(({ input }) => `Please see: ${input.toUpperCase()}!`);
  for (const input of ["the sky at noon", ...repeats]) {
    const { run_id } = await recordRun({ events, skill: "greet", file, run: options.run, input });
    await feedback({ events, runId: run_id, expected: "blue" });
  }

  const { proposal } = await improve(options);

  const seen = [...asked, proposal.source].join("\n").toLowerCase();
  expect(asked.join()).toContain("the sky at noon");
  expect(holdout.length).toBeGreaterThan(15);
  expect(holdout.filter(({ input }) => seen.includes(input))).toEqual([]);
}, 60_000);

test("what an evaluation logs of holdout cases never reaches the proposer", async () => {
  const asked = [];
  const ask = async (_prompt, input) => {
    asked.push(JSON.stringify(input));
    return { output: "No idea." };
  };
  const { options, file, log: events } = improvable({ ask, copyExamples: false });
  const { holdout } = splitCases(options.cases);
  await evaluate({ file, events, run: options.run, cases: options.cases });
  const { run_id } = await recordRun({
    events,
    skill: "greet",
    file,
    run: options.run,
    input: "the sky at noon",
  });
  await feedback({ events, runId: run_id, expected: "blue" });

  await improve(options);

  const quotedIn = (text) => holdout.filter(({ input }) => text.includes(input));
  const logged = await events.read({ kind: "eval_completed", subject: "greet" });
  expect(quotedIn(JSON.stringify(logged))).toEqual(holdout);
  expect(asked.join()).toContain("Live runs: 1.");
  expect(quotedIn(asked.join())).toEqual([]);
}, 60_000);
