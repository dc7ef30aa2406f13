import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scriptedEndpoint } from "../../test/endpoint.js";
import {
  failure,
  json,
  markdown,
  scratchFolder,
  scriptedRunner,
  triage,
} from "../../test/skills.js";
import { createRunner } from "../index.js";

const bug = '{"want":"bug"}';
const wrong = '{"want":"pizza"}';
const request = { ...json(), input: "It froze" };

describe("the prompt", () => {
  test("is fixed text, fixed examples, the bank's picks with the best last, then the input", async () => {
    const { run, requests } = await scriptedRunner([bug]);
    const example_bank = [
      { input: "The editor froze", output: { want: "bug" } },
      { input: { text: "Add a dark theme" }, output: { want: "idea" } },
    ];
    await run({ ...json({ example_bank, examples_per_call: 1 }), input: { text: "It froze" } });

    expect(requests[0].body.messages.map(({ role, content }) => `${role}: ${content}`)).toEqual([
      'system: Sort a message.\n1. Read it.\n2. Pick want.\nDo not guess.\nAnswer with only JSON, in this shape: {"want": "bug" | "idea" | null}',
      "user: It crashes",
      'assistant: {"want":"bug"}',
      "user: Hello",
      'assistant: {"want":null}',
      "user: The editor froze",
      'assistant: {"want":"bug"}',
      "user: It froze",
    ]);
    expect(requests[0].body.response_format.type).toBe("json_schema");
  });

  test("ends with a likely answer only where the skill asks for one", async () => {
    const { run, requests } = await scriptedRunner(['{"to":"Bern"}']);
    const example_bank = ["Oslo", "Lima", "Accra", "Perth"].map((to) => ({
      input: `fly to ${to} please`,
      output: { to },
    }));
    const output = { schema: { type: "object", properties: { to: { type: "string" } } } };
    for (const bank_hint of [true, false]) {
      const skill = json({ output, examples: [], example_bank, bank_hint });
      await run({ ...skill, input: "fly to Bern please" });
    }
    expect(requests.map(({ body }) => body.messages.at(-1).content)).toEqual([
      'fly to Bern please\nLikely answer: {"to":"Bern"}',
      "fly to Bern please",
    ]);
  });

  test("keeps the key of a lone string when the input could have had others", async () => {
    const { run, requests } = await scriptedRunner([bug]);
    const properties = { title: { type: "string" }, body: { type: "string" } };
    await run({ ...json({ input: { schema: { properties } } }), input: { body: "x" } });
    expect(requests[0].body.messages.at(-1).content).toBe('{"body":"x"}');
  });

  test("lists many alike optional fields as one", async () => {
    const { run, requests } = await scriptedRunner(['{"a":"x"}']);
    const strings = [..."abcdefgh"].map((key) => [key, { type: "string" }]);
    const properties = { ...Object.fromEntries(strings), n: { type: "number" } };
    const output = { schema: { properties, required: ["a"] } };
    await run({ ...json({ output, examples: [] }), input: "x" });
    expect(requests[0].body.messages[0].content).toContain(
      '{"a": string, <only those that apply of: b, c, d, e, f, g, h>: string, "n"?: number}',
    );
  });

  test("describes a recursive schema once", async () => {
    const { run, requests } = await scriptedRunner(["{}"]);
    const tree = { $ref: "#/$defs/tree" };
    const size = { type: "integer", minimum: 0, description: "bytes" };
    const schema = { ...tree, $defs: { tree: { properties: { size, kids: { items: tree } } } } };
    await run({ ...json({ output: { schema } }), input: "x" });
    expect(requests[0].body.messages[0].content).toContain(
      '<tree> {"size"?: integer /* bytes, minimum 0 */, "kids"?: [<tree>, ...]}',
    );
  });

  test("of a plain Agent Skill is its body, with text in and out", async () => {
    const { run, requests } = await scriptedRunner(["<think>hm</think>Bonjour"]);
    const source =
      "---\nname: fr\ndescription: Use when: French\nlicense: MIT\n---\n\nTranslate.\n";
    expect((await run({ ...markdown(source), input: "Hello" })).output).toBe("Bonjour");
    expect(requests[0].body.messages).toEqual([
      { role: "system", content: "Translate." },
      { role: "user", content: "Hello" },
    ]);
    expect(requests[0].body.response_format).toBeUndefined();
  });

  test("of a Markdown skill draws on a Chinese bank", async () => {
    const { run, requests } = await scriptedRunner(["天气"]);
    const bank =
      '  - {"输入": "明天会下雨吗", "输出": "天气"}\n  - {"输入": "播放音乐", "输出": "音乐"}\n';
    await run({
      ...markdown(`---\nexamples_per_call: 1\nexample_bank:\n${bank}---\n分类`),
      input: "今天下雨吗",
    });
    const contents = requests[0].body.messages.map(({ content }) => content);
    expect(contents).toEqual(["分类", "明天会下雨吗", "天气", "今天下雨吗"]);
  });
});

describe("events", () => {
  test("of a live run tell its version, input and output", async () => {
    const { run, events } = await scriptedRunner([bug]);
    const { run_id, skill_version_hash, usage } = await run(request);

    expect(skill_version_hash).toBe(createHash("sha256").update(request.source).digest("hex"));
    const identity = {
      skill: "triage",
      run_id,
      skill_version_hash,
      tier: "small",
      evaluation: false,
    };
    const facts = { input: { text: "It froze" }, output: { want: "bug" }, phase_path: [], usage };
    expect(events).toEqual([
      { kind: "run_skill_started", subject: "triage", data: identity },
      {
        kind: "run_skill_completed",
        subject: "triage",
        data: { ...identity, ...facts, duration_ms: expect.any(Number) },
      },
    ]);
  });

  test.each([bug, wrong])(
    "of an evaluation have no subject, input or output: %s",
    async (reply) => {
      const { run, events } = await scriptedRunner([reply]);
      await run({ ...request, evaluation: true }).catch(() => {});
      expect(events.map(({ data }) => data.evaluation)).toEqual([true, true]);
      expect(JSON.stringify(events)).not.toMatch(/"(subject|input|output)"|froze/);
    },
  );

  test("of a cancelled run end in a failure", async () => {
    const controller = new AbortController();
    const { run, events } = await scriptedRunner([() => controller.abort()]);
    expect((await failure(run(request, { signal: controller.signal }))).code).toBe("cancelled");
    expect(events.at(-1)).toMatchObject({
      kind: "run_skill_failed",
      data: { error: { code: "cancelled" } },
    });
  });
});

describe("a bad input costs no call", () => {
  const deep = JSON.parse(`${"[".repeat(100)}${"]".repeat(100)}`);
  test.each([
    [{ txt: "x" }, /required property 'text'.*It takes \{"text": string\}/],
    ["x".repeat(4_000_001), /over 4000000 characters/],
    [deep, /nested/],
    [undefined, /needs an input/],
  ])("%#", async (input, message) => {
    const { run, requests } = await scriptedRunner([bug]);
    const error = await failure(run({ ...request, input }));
    expect(error).toMatchObject({ code: "invalid_input", data: { fault: "request" } });
    expect(error.message).toMatch(message);
    expect(requests).toEqual([]);
  });
});

describe("an invalid answer", () => {
  test("is retried with the fault named", async () => {
    const { run, requests } = await scriptedRunner([wrong, bug]);
    expect(await run(request)).toMatchObject({
      output: { want: "bug" },
      usage: { calls: 2, input_tokens: 20 },
    });
    expect(requests[1].body.messages.slice(-2)).toEqual([
      { role: "assistant", content: wrong },
      {
        role: "user",
        content: expect.stringContaining('"want" must be one of ["bug","idea",null]'),
      },
    ]);
  });

  test("fails in the end, with the evidence", async () => {
    const { run, events } = await scriptedRunner([wrong]);
    expect(await failure(run(request))).toMatchObject({
      code: "invalid_answer",
      data: {
        fault: "answer",
        output: { want: "pizza" },
        usage: { calls: 2 },
        run_id: events[0].data.run_id,
      },
    });
  });

  test("is counted when the retry meets an endpoint's fault", async () => {
    const { run } = await scriptedRunner([wrong, { status: 401, body: {} }]);
    expect((await failure(run(request))).data).toMatchObject({
      fault: "endpoint",
      usage: { calls: 2 },
    });
  });
});

describe("escalation", () => {
  async function twoTiers(settings, reply = wrong) {
    const [small, main] = [await scriptedEndpoint(reply), await scriptedEndpoint(bug)];
    const { run } = createRunner({ models: { small: small.model, main: main.model }, ...settings });
    return { run, calls: () => [small.requests.length, main.requests.length] };
  }

  test("hands the run to the main model where the user set it", async () => {
    const { run, calls } = await twoTiers({ escalate: true });
    expect(await run(request)).toMatchObject({
      output: { want: "bug" },
      escalated: true,
      usage: { calls: 3 },
    });
    expect(calls()).toEqual([2, 1]);
  });

  test.each([
    ["by default", {}, {}, wrong, 2],
    ["in an evaluation", { escalate: true }, { evaluation: true }, wrong, 2],
    ["past max_calls", { escalate: true }, { max_calls: 1 }, wrong, 1],
    ["for an endpoint's fault", { escalate: true }, {}, { status: 401, body: {} }, 1],
  ])("does not happen %s", async (_, settings, changes, reply, made) => {
    const { run, calls } = await twoTiers(settings, reply);
    await failure(run({ ...request, ...changes }));
    expect(calls()).toEqual([made, 0]);
  });

  test("is not needed to choose a tier for one run", async () => {
    const { run, calls } = await twoTiers({});
    await run({ ...request, tier: "main" });
    expect(calls()).toEqual([0, 1]);
  });
});

test("live results are saved to results_dir", async () => {
  const results_dir = join(scratchFolder().dir, "results");
  const { run } = await scriptedRunner([bug], { results_dir });
  const { run_id } = await run(request);
  await run({ ...request, evaluation: true });

  expect(readdirSync(results_dir)).toEqual([`${run_id}.json`]);
  const saved = JSON.parse(readFileSync(join(results_dir, `${run_id}.json`), "utf8"));
  expect(saved).toMatchObject({ efi: 1, skill: triage.name, output: { want: "bug" } });
});

test("with no model, a run says what to set", async () => {
  expect((await failure(createRunner().run(request))).code).toBe("no_model");
});

test("the fingerprint follows what shapes an answer, and nothing else", async () => {
  const of = async (changes) => {
    const main = { model: "m", base_url: "http://127.0.0.1:1/v1", ...changes };
    return (await createRunner({ models: { main } }).read(json())).fingerprint;
  };
  expect(await of({ api_key: "k", concurrency: 2 })).toBe(await of({}));
  expect(await of({ id: "a", base_url: "http://127.0.0.1:2/v1" })).toBe(await of({ id: "a" }));
  expect(await of({ temperature: 1 })).not.toBe(await of({}));
  expect(await of({ model: "n" })).not.toBe(await of({}));
});
