import { expect, test } from "vitest";
import { failure, markdown, scriptedRunner } from "../../test/skills.js";

const source = `---
name: reply
phases:
  draft: { max_visits: 2 }
  review:
    output: { type: object, properties: { ok: { type: boolean } }, required: [ok] }
    next:
      - { if: { ok: false }, to: draft }
  finish:
---
Be kind.

## Draft
Write a reply.

\`\`\`md
## Review
\`\`\`

## Review
Is it right?

## Finish
Sign it.
`;
const request = { ...markdown(source), input: "Where is my parcel?" };
const [yes, no] = ['{"ok":true}', '{"ok":false}'];

test("each phase has its own section, and the checked output of those before", async () => {
  const { run, requests, events } = await scriptedRunner([
    "one",
    no,
    "two",
    '{"ok":1}',
    yes,
    "two, Sam",
  ]);
  expect(await run(request)).toMatchObject({ output: "two, Sam", usage: { calls: 6 } });

  expect(events[1].data.phase_path).toEqual(["draft", "review", "draft", "review", "finish"]);
  expect(requests[0].body.messages[0].content).toBe(
    "Be kind.\n\nWrite a reply.\n\n```md\n## Review\n```",
  );
  expect(requests[5].body.messages.map(({ content }) => content)).toEqual([
    "Be kind.\n\nSign it.",
    `Where is my parcel?\n\nResult of draft:\ntwo\n\nResult of review:\n${yes}`,
  ]);
});

test("a loop stops at max_visits, with its path in the trace", async () => {
  const { run, events } = await scriptedRunner(["one", no, "two", no]);
  expect(await failure(run(request))).toMatchObject({
    code: "too_many_visits",
    data: { fault: "answer" },
  });
  expect(events[1].data.phase_path).toEqual(["draft", "review", "draft", "review"]);
});

test("max_calls holds across phases", async () => {
  const { run, requests } = await scriptedRunner(["one", yes, "done"]);
  expect((await failure(run({ ...request, max_calls: 2 }))).code).toBe("max_calls");
  expect(requests).toHaveLength(2);
});

test("a phase that ends the run answers to the skill's schema as well as its own", async () => {
  const { run } = await scriptedRunner(['{"a":1}', '{"a":1,"b":2}']);
  const skill =
    "---\noutput: { required: [b] }\nphases:\n  only: { output: { required: [a] } }\n---\n## only\nGo.";
  expect((await run({ ...markdown(skill), input: "x" })).output).toEqual({ a: 1, b: 2 });
});

test.each([
  ["to: draft", "to: drat", /:7: phases.review.next: "drat" is not a phase/],
  ["## Finish", "## Send", /:9: phases.finish: add a section headed "## finish"/],
  ["  finish:", "  end:", /cannot be called "end"/],
  ["{ max_visits: 2 }", "{ next: [{ if: { a: 1 }, to: review }] }", /:4: .*give an output schema/],
])("a graph with %s as %s is refused", async (from, to, message) => {
  const { read } = await scriptedRunner([]);
  await expect(read(markdown(source.replace(from, to)))).rejects.toThrow(message);
});
