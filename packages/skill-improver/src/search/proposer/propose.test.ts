import { describe, expect, it } from "vitest";
import { scenario } from "../../../test/search-scenario.js";
import { chance, makeCases, modelThat, partsOf, sourceOf } from "../../../test/simulated-skill.js";
import { applyEdits } from "./edits.js";
import { quotesAny } from "./quotes.js";

const adding = (...rules) => ({
  candidates: rules.map((text) => ({
    note: `say ${text}`,
    edits: [{ op: "add", in: "steps", text }],
  })),
});
const good = JSON.stringify(adding("Rule A."));

/** The draft passes a tenth of the inputs. Rules A and B each mend their own share of the rest. */
const run = modelThat((source, input) => {
  const place = chance(input);
  return place < 0.1 || source.includes(place < 0.6 ? "Rule A." : "Rule B.");
});

/** A proposer that gives these replies in order, and then has no more ideas. */
function proposer(replies, target = {}) {
  const requests = [];
  const ask = async (prompt, request) => {
    expect(prompt).toContain("name: skill_improver");
    const reply = replies[requests.push(JSON.parse(request)) - 1] ?? { candidates: [] };
    if (reply instanceof Error) throw reply;
    return { output: typeof reply === "string" ? reply : JSON.stringify(reply) };
  };
  const rest = scenario({ run, ask, ...target });
  const find = (options) => rest.find({ copyExamples: false, ...options });
  return { ...rest, find, requests };
}

describe("the proposer", () => {
  it("sees grouped failures and no holdout case, and its best edit wins", async () => {
    const reply = { ...adding("Be careful.", "Rule A."), suggestions: ["Add a\n\u001b label."] };
    const { find, requests, holdout } = proposer([reply]);
    const finding = await find();

    expect(finding).toMatchObject({ verdict: "passed", suggestions: ["Add a label."] });
    expect(partsOf(finding.candidate.source).texts.steps).toBe("Pick a queue.\nRule A.");
    expect(finding.candidate).toMatchObject({ note: "say Rule A.", copied: [] });
    expect(requests[0].failures[0]).toMatchObject({
      kind: expect.stringMatching(/^should be {"queue"/),
    });
    expect(requests[1].earlier_attempts[0]).toMatchObject({
      outcome: expect.stringContaining("set aside"),
    });
    expect(holdout.filter(({ input }) => JSON.stringify(requests).includes(input))).toEqual([]);
  });

  it("has two winning edits merged", async () => {
    const { candidate, holdout } = await proposer([adding("Rule A.", "Rule B.")]).find();
    expect(partsOf(candidate.source).texts.steps.split("\n")).toHaveLength(3);
    expect(holdout.after).toBe(1);
  });

  it.each([
    ["a fence and prose", `Here you are:\n\`\`\`json\n${good}\n\`\`\`\nGood luck!`],
    ["a draft in its thinking", `<think>${JSON.stringify(adding("Rule Z."))}</think>${good}`],
    ["thinking with no opening tag", `Try {"a": 1}.</think>\n${good}`],
    [
      "one malformed candidate",
      { candidates: [{ edits: "all" }, ...adding("Rule A.").candidates] },
    ],
    [
      "no note and no place",
      { candidates: [{ edits: [{ op: "add", text: "Rule A.", after: null }] }] },
    ],
  ])("is understood despite %s", async (_, reply) => {
    expect((await proposer([reply]).find()).verdict).toBe("passed");
  });

  it.each([
    ["is cut off", good.slice(0, -5)],
    ["is cut off while thinking", `<think>Perhaps ${good}`],
    ["is a refusal", "I cannot help with that."],
    ["is empty", ""],
    ["is an outage", new Error("503")],
    ["overflows the context", Object.assign(new Error("long"), { data: { fault: "request" } })],
    ["is oversized", adding("Rule A. ".repeat(300))],
    ["repeats the skill", adding("Pick a queue.")],
    ["deletes the skill", { candidates: [{ edits: [{ op: "delete", find: "Pick a queue." }] }] }],
    ["edits what is not there", { candidates: [{ edits: [{ op: "delete", find: "Step 9" }] }] }],
    [
      "quotes cases",
      adding(
        makeCases(9)
          .map(({ input }) => `"${input}" is a bug.`)
          .join(" "),
      ),
    ],
  ])("costs two calls and no candidate when its reply %s", async (_, reply) => {
    const { find, calls, requests } = proposer([reply, reply, reply]);
    expect((await find()).verdict).toBe("no_gain");
    expect(requests).toHaveLength(2);
    expect(requests[1].earlier_attempts[0].outcome).toMatch(/^(unusable|dropped unrun)/);
    expect(new Set(calls.map(({ source }) => source))).toEqual(new Set([sourceOf()]));
  });

  it.each([
    ["change nothing", run],
    [
      "only add noise",
      modelThat(
        (source, input) => source.includes("Rule A.") || chance(source.length, input) < 0.3,
      ),
    ],
  ])("gets its turn under the default budget when examples %s", async (_, run) => {
    const { find } = proposer([good], { run, cases: makeCases(300) });
    const { verdict, candidate } = await find({ copyExamples: true });
    expect(verdict).toBe("passed");
    expect(candidate.source).toContain("Rule A.");
  });

  it("does not stop examples from winning when it is broken", async () => {
    const helped = modelThat((source, input) => source !== sourceOf() && chance(input) < 0.7);
    const { find, requests } = proposer([new Error("401"), "?"], { run: helped });
    expect((await find({ copyExamples: true })).verdict).toBe("passed");
    expect(requests).toHaveLength(2);
  });

  it("is not asked again for a usable reply, but is for an unusable one", async () => {
    const { find, requests } = proposer([good, "?", "?"], { fingerprint: "model" });
    await find();
    expect(await find()).toMatchObject({ verdict: "passed", model_calls: 1 });
    expect(requests[3]).toEqual(requests[1]);
  });

  it("may not quote live runs that may not be copied", async () => {
    const tracesSummary = "Failed on: my landlord Ada Quill keeps the deposit for flat nine";
    const reply = adding("Rule A. Note that my landlord Ada Quill keeps the deposit.");
    expect((await proposer([reply]).find({ tracesSummary })).verdict).toBe("no_gain");
  });
});

describe("edits", () => {
  const texts = { steps: "Read the ticket.\nPick a  queue.\nAnswer (in JSON).", boundaries: "" };
  const apply = (...edits) => applyEdits(texts, edits, texts);

  it.each([
    [
      { op: "add", text: "Think.", after: "Read the" },
      "Read the ticket.\nThink.\nPick a  queue.\nAnswer (in JSON).",
    ],
    [
      { op: "replace", find: "a queue", text: "$& team" },
      "Read the ticket.\nPick $& team.\nAnswer (in JSON).",
    ],
    [
      { op: "replace", find: "(in JSON)", text: "now" },
      "Read the ticket.\nPick a  queue.\nAnswer now.",
    ],
    [{ op: "delete", find: "Pick a queue." }, "Read the ticket.\nAnswer (in JSON)."],
  ])("applies %o", (edit, steps) => {
    expect(apply(edit)).toEqual({ steps, boundaries: "" });
  });

  it("adds to an empty text, and keeps a text's line endings", () => {
    expect(apply({ op: "add", in: "boundaries", text: "Never guess." }).boundaries).toBe(
      "Never guess.",
    );
    const body = { body: "One.\r\nTwo.\r\n" };
    expect(applyEdits(body, [{ op: "add", text: "3\n4" }], body).body).toBe(
      "One.\r\nTwo.\r\n3\r\n4\r\n",
    );
  });

  it("refuses an ambiguous place, too many edits and unbounded growth", () => {
    expect(() => apply({ op: "delete", find: "ick" })).toThrow("more than once");
    expect(() => apply(...Array(5).fill({ op: "add", text: "x" }))).toThrow("more than 4 edits");
    const grown = { steps: "word ".repeat(1200) };
    expect(() => applyEdits(grown, [{ op: "add", text: "More." }], texts)).toThrow("too long");
  });
});

it.each([
  ['If it says "Cancel my subscription", pick account.', true],
  ["Charged twice for the same order last week means billing.", true],
  ["Mail from ada@example.com is sales.", true],
  ["Order 448812 is a bug.", true],
  ["遇到把明天早上七点的闹钟取消就选 alarm", true],
  ['Words such as "charged" or "subscription" mean billing.', false],
  ["Use reset my password now for lockouts.", false],
])("tells whether %j quotes a case", (rule, quotes) => {
  const inputs = [
    "cancel my subscription!",
    {
      subject: "448812",
      body: "I was charged twice for the same order last week, says ada@example.com",
    },
    "请帮我把明天早上七点的闹钟取消掉",
    "reset my password now",
  ];
  expect(quotesAny(rule, inputs, 'One label is "reset_my_password_now".')).toBe(quotes);
});
