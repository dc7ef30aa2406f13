import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Step, scriptedEndpoint } from "../../test/endpoint.js";
import { createEndpoint } from "./endpoint.js";

const messages = [{ role: "user" as const, content: "hello" }];
const schema = { type: "object", properties: { args: { type: "object" } } };

async function setUp(...steps: Step[]) {
  const { model, requests } = await scriptedEndpoint(...steps);
  const waits: number[] = [];
  const endpoint = createEndpoint(model, async (ms) => waits.push(ms));
  const ask = (rest = {}) => endpoint.complete({ messages, schema, ...rest });
  const formats = () => requests.map(({ body }) => body.response_format?.type);
  return { ask, requests, waits, formats, budgets: () => requests.map((r) => r.body.max_tokens) };
}

const error = (status: number, message: string, code?: string) => ({
  status,
  body: { error: { message, code } },
});
const cut = { content: "", reasoning: "hm", finish_reason: "length" };

describe("response formats", () => {
  const refusing =
    (types: string[], refusal: Step): Step =>
    ({ body }) =>
      types.includes(body.response_format?.type) ? refusal : "{}";

  test.each([
    error(400, "This response_format type is unavailable now"),
    { status: 422, body: "Failed to deserialize: response_format: unknown variant" },
    { status: 422, body: { detail: [{ loc: ["response_format"], input: { temperature: 0 } }] } },
    error(500, "JSON schema conversion failed"),
    error(400, "Request contains an invalid argument."),
  ])("step down after %j, and stay there", async (refusal) => {
    const { ask, formats, requests } = await setUp(refusing(["json_schema"], refusal));
    await ask();
    await ask();
    expect(formats()).toEqual(["json_schema", "json_object", "json_object"]);
    expect(requests[1].body.messages[0].content).toMatch(/JSON.*"args"/);
  });

  test.each([
    { status: 400, body: { error: "'response_format.type' must be 'json_schema'" } },
    error(400, "Json mode response is not supported when enable_thinking is true"),
  ])("go down to none after %j", async (refusal) => {
    const { ask, formats } = await setUp(refusing(["json_schema", "json_object"], refusal));
    await ask();
    expect(formats()).toEqual(["json_schema", "json_object", undefined]);
  });

  test("step down once for refusals that arrive together", async () => {
    const { ask, formats } = await setUp(refusing(["json_schema"], error(400, "no json_schema")));
    await Promise.all([ask(), ask(), ask()]);
    expect(formats()).not.toContain(undefined);
  });

  test("are kept for other schemas, and skip json_object for a list", async () => {
    const { ask, formats } = await setUp(error(400, "Invalid schema"), "[]");
    await ask({ schema: { type: "array" } });
    await ask();
    expect(formats()).toEqual(["json_schema", undefined, "json_schema"]);
  });

  test("come back when they were not the cause", async () => {
    const vague = error(400, "Provider returned error");
    const { ask, formats } = await setUp(vague, vague, vague, "{}");
    await expect(ask()).rejects.toMatchObject({ code: "rejected" });
    await ask();
    expect(formats().at(-1)).toBe("json_schema");
  });

  const closed = (a: object, required = ["a"]) => ({
    type: "object",
    properties: { a },
    required,
    additionalProperties: false,
  });

  test.each([
    [true, closed({ type: "array", items: closed({ type: ["string", "null"] }) })],
    [true, closed({ anyOf: [{ type: "string" }, { type: "null" }] })],
    [false, closed({ type: "object" })],
    [false, closed({ type: "string" }, [])],
    [false, closed({})],
    [false, closed({ type: "array", items: { type: "string" }, uniqueItems: true })],
    [false, closed({ allOf: [{ type: "string" }] })],
    [false, closed({ $ref: "other.json" })],
    [false, { anyOf: [closed({ type: "string" })] }],
  ])("have strict %s, and the schema unchanged, for %j", async (strict, schema) => {
    const { ask, requests } = await setUp("{}");
    await ask({ schema });
    expect(requests[0].body.response_format.json_schema).toEqual({
      name: "answer",
      strict,
      schema,
    });
  });

  test("name an enum's type for strict mode", async () => {
    const { ask, requests } = await setUp("{}");
    await ask({ schema: closed({ enum: ["x", null] }) });
    expect(requests[0].body.response_format.json_schema).toMatchObject({
      strict: true,
      schema: closed({ enum: ["x", null], type: ["string", "null"] }),
    });
  });
});

test("learns which parameters a reasoning model takes", async () => {
  const { ask, requests } = await setUp(({ body }) => {
    if ("max_tokens" in body) return error(400, "Use 'max_completion_tokens' instead.");
    if ("temperature" in body) return error(400, "'temperature' does not support 0");
    if (body.enable_thinking !== false) return error(400, "enable_thinking must be set to false");
    return "{}";
  });
  expect((await ask()).usage.calls).toBe(4);
  expect((await ask()).usage.calls).toBe(1);
  expect(requests[4].body.max_completion_tokens).toBe(4096);
});

describe("the token budget", () => {
  const overflow = error(
    400,
    "This model's maximum context length is 4200 tokens. However, you requested 4296 tokens (200 in the messages, 4096 in the completion).",
  );

  test("doubles once, and both calls are counted", async () => {
    const { ask, budgets } = await setUp(cut);
    expect(await ask()).toMatchObject({ finishReason: "length", usage: { output_tokens: 10 } });
    expect(budgets()).toEqual([4096, 8192]);
  });

  test("does not double for a run of blanks", async () => {
    const { ask, budgets } = await setUp({ ...cut, content: `{${" \n".repeat(99)}` });
    await ask();
    expect(budgets()).toEqual([4096]);
  });

  test("leaves the reply cut off when the double does not fit", async () => {
    const { ask } = await setUp(cut, overflow);
    expect(await ask()).toMatchObject({ finishReason: "length", usage: { calls: 2 } });
  });

  test("shrinks to the room that the server names", async () => {
    const { ask, budgets } = await setUp(overflow, "{}");
    await ask();
    expect(budgets()).toEqual([4096, 4000]);
  });
});

const QUOTA = "You exceeded your current quota, please check your plan and billing details.";

test.each([
  ["unauthorized", 1, error(401, "Incorrect API key")],
  ["unauthorized", 1, error(403, "Not allowed")],
  ["not_found", 1, error(404, "model 'x' not found")],
  ["rejected", 1, error(400, "Unknown field top_z")],
  ["rejected", 2, error(400, "temperature is wrong")],
  ["no_credit", 1, error(402, "Insufficient credits")],
  ["no_credit", 1, { status: 200, body: { error: { code: 402, message: "No credits" } } }],
  ["no_credit", 1, error(429, `${QUOTA} See platform.openai.com/docs`, "insufficient_quota")],
  ["no_credit", 2, error(429, QUOTA, "insufficient_quota")],
  ["rate_limited", 5, error(429, `${QUOTA} See error-code#token-limit`, "insufficient_quota")],
  ["rate_limited", 5, error(429, "Slow down")],
  ["rate_limited", 1, { status: 429, headers: { "retry-after": "3600" } }],
  ["context_overflow", 1, error(400, "Too long", "context_length_exceeded")],
  ["context_overflow", 1, { status: 400, body: { error: { type: "exceed_context_size_error" } } }],
  ["context_overflow", 1, error(500, "Context size has been exceeded.")],
  ["context_overflow", 1, { status: 400, body: { message: "maximum context length is 8 tokens" } }],
  ["context_overflow", 1, error(400, "Range of input length should be [1, 30720]")],
  ["context_overflow", 1, { status: 400, body: { error: "greater than the context length" } }],
  ["transport", 3, { status: 502, body: "<html>Bad gateway</html>" }],
  ["transport", 3, { status: 200, body: "<html>Sign in</html>" }],
  ["transport", 3, { status: 200, body: { choices: [] } }],
  ["transport", 3, { status: 200, body: {} }],
  ["transport", 3, { status: 200, body: { error: { message: "Upstream failed" } } }],
  ["transport", 3, { content: "{", finish_reason: "insufficient_system_resource" }],
  ["transport", 3, (_, response) => void response.destroy()],
  ["transport", 3, (_, response) => void response.write("{", () => response.destroy())],
])("fails as %s after %i calls on %j", async (code, calls, step) => {
  const { ask, requests } = await setUp(step);
  const fault = code === "context_overflow" ? "request" : "endpoint";
  await expect(ask()).rejects.toMatchObject({ code, data: { fault, usage: { calls } } });
  expect(requests).toHaveLength(calls);
});

test("notices a prompt that the server cut silently", async () => {
  const read = (prompt_tokens: number) => ({ content: "{}", usage: { prompt_tokens } });
  const { ask } = await setUp(read(4096), read(6010));
  const long = { messages: [{ role: "user", content: "word ".repeat(6000) }] };
  await expect(ask(long)).rejects.toMatchObject({ code: "context_overflow" });
  expect((await ask(long)).content).toBe("{}");
});

test("waits as long as a 429 asks, or else backs off", async () => {
  const asking = (headers: Record<string, string>) => ({ status: 429, headers });
  const { ask, waits } = await setUp(
    asking({ "retry-after-ms": "250", "retry-after": "9" }),
    asking({ "retry-after": "2" }),
    asking({ "retry-after": new Date(0).toUTCString() }),
    asking({}),
    "{}",
  );
  await ask();
  expect(waits.slice(0, 3)).toEqual([250, 2000, 0]);
  expect(waits[3]).toBeGreaterThanOrEqual(3000);
});

test("never passes maxCalls, and counts every request", async () => {
  const steps = fc.constantFrom<Step>(
    "{}",
    cut,
    { status: 429 },
    { status: 500 },
    error(400, "no response_format"),
    error(400, "use max_completion_tokens"),
    error(400, "maximum context length is 99 tokens (9 in the messages)"),
  );
  const scripts = fc.array(steps, { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(scripts, fc.nat(4), async (script, maxCalls) => {
    const { ask, requests } = await setUp(...script);
    const { usage } = await ask({ maxCalls }).catch((thrown) => thrown.data);
    expect(requests.length).toBeLessThanOrEqual(maxCalls);
    expect(usage.calls).toBe(requests.length);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
}, 30_000);

test.each([
  ["model_length", "length"],
  ["MAX_TOKENS", "length"],
  ["sensitive", "content_filter"],
  ["eos", "eos"],
])("the finish reason %s is read as %s", async (finish_reason, finishReason) => {
  const { ask } = await setUp({ content: "Half of a sen", finish_reason });
  expect(await ask()).toMatchObject({ finishReason });
});
