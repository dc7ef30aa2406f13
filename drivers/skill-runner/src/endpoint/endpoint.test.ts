import { getEventListeners } from "node:events";
import { afterEach, describe, expect, test, vi } from "vitest";
import { type Step, scriptedEndpoint } from "../../test/endpoint.js";
import { createEndpoint } from "./endpoint.js";
import { type Model, modelSchema } from "./model.js";

const messages = [{ role: "user" as const, content: "hello" }];

async function setUp(steps: Step[], settings: Partial<Model> = {}) {
  const { model, requests } = await scriptedEndpoint(...steps);
  const endpoint = createEndpoint({ ...model, ...settings }, async () => {});
  return { requests, ask: (rest = {}) => endpoint.complete({ messages, ...rest }) };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe("the request", () => {
  test("has temperature 0 and max_tokens, and nothing that a server might refuse", async () => {
    const { ask, requests } = await setUp(["hi"]);
    expect(await ask()).toMatchObject({ content: "hi", finishReason: "stop", refusal: null });
    expect(requests[0].url).toBe("/v1/chat/completions");
    expect(requests[0].body).toEqual({
      model: "scripted",
      messages,
      max_tokens: 4096,
      temperature: 0,
    });
  });

  test("takes extra fields, where null removes one", async () => {
    const extra_body = { chat_template_kwargs: { enable_thinking: false }, temperature: null };
    const { ask, requests } = await setUp(["hi"], { extra_body });
    await ask();
    expect(requests[0].body.chat_template_kwargs).toEqual({ enable_thinking: false });
    expect(requests[0].body).not.toHaveProperty("temperature");
  });

  test("keeps base_url's query, and does not repeat its path", async () => {
    const { model, requests } = await scriptedEndpoint("hi");
    const base_url = `${model.base_url}/chat/completions?api-version=1`;
    await createEndpoint({ ...model, base_url }).complete({ messages });
    expect(requests[0].url).toBe("/v1/chat/completions?api-version=1");
  });

  test("avoids Node's fetch, which gives up after 300 s", async () => {
    vi.stubGlobal("fetch", () => Promise.reject(new Error("Headers Timeout Error")));
    const { ask } = await setUp(["hi"]);
    expect((await ask()).content).toBe("hi");
  });

  test.each([
    { base_url: "localhost:11434" },
    { base_url: "http://me:secret@127.0.0.1/v1" },
    { api_key_env: "sk-secret" },
    { extra_body: { stream: true } },
    { timeout_ms: 2 ** 31 },
  ])("is never made with %j", (settings) => {
    const model = { model: "m", base_url: "http://127.0.0.1/v1" };
    expect(modelSchema.safeParse(model).success).toBe(true);
    const { error } = modelSchema.safeParse({ ...model, ...settings });
    expect(error?.issues[0].path).toEqual(Object.keys(settings));
    expect(error?.message).not.toContain("secret");
  });
});

describe("a key", () => {
  test("goes only to its own endpoint, and OPENAI_* variables go nowhere", async () => {
    const other = await scriptedEndpoint("hi");
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) {
      vi.stubEnv(`OPENAI_${name}`, "ambient");
    }
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-token: ambient");
    vi.stubEnv("OPENAI_BASE_URL", other.base_url);
    vi.stubEnv("OWN_KEY", "own-key\n");
    const keyed = await setUp(["hi"], { api_key_env: "OWN_KEY" });
    const keyless = await setUp(["hi"]);
    await Promise.all([keyed.ask(), keyless.ask()]);

    expect(keyed.requests[0].headers.authorization).toBe("Bearer own-key");
    expect(keyless.requests[0].headers.authorization).toBeUndefined();
    expect(JSON.stringify([keyed.requests, keyless.requests])).not.toContain("ambient");
    expect(other.requests).toEqual([]);
  });

  test("does not follow a redirect", async () => {
    const other = await scriptedEndpoint("hi");
    const moved = { status: 307, headers: { location: other.base_url } };
    const { ask } = await setUp([moved], { api_key: "own-key" });
    await expect(ask()).rejects.toMatchObject({
      code: "redirected",
      message: expect.stringContaining(other.base_url),
    });
    expect(other.requests).toEqual([]);
  });

  test.each([401, 200, 500])("stays out of the error when a %i echoes it", async (status) => {
    const body = { error: { message: "Bad key \u001b[31mown-key" } };
    const { ask } = await setUp([{ status, body }], { api_key: "own-key" });
    const error = await ask().catch((thrown) => thrown);
    expect(error.message).toContain("Bad key [31m[key]");
    expect(error.stack + JSON.stringify(error)).not.toContain("own-key");
  });

  test("that is not set fails before any request", async () => {
    const { ask, requests } = await setUp(["hi"], { api_key_env: "UNSET_KEY" });
    await expect(ask()).rejects.toMatchObject({
      code: "no_api_key",
      message: expect.stringContaining("UNSET_KEY"),
    });
    expect(requests).toEqual([]);
  });
});

describe("the reply", () => {
  test.each([
    { reasoning_content: "hm" },
    { reasoning: "hm" },
    { reasoning_text: "hm" },
    { reasoning: "hm", reasoning_content: "hm" },
  ])("gives the reasoning in %j", async (fields) => {
    const { ask } = await setUp([{ content: null, ...fields }]);
    expect(await ask()).toMatchObject({ content: "", reasoning: "hm" });
  });

  test("may be in parts, or a refusal", async () => {
    const parts = [{ type: "thinking" }, { type: "text", text: "h" }, { type: "text", text: "i" }];
    const { ask } = await setUp([{ content: parts }, { content: null, refusal: "No." }]);
    expect((await ask()).content).toBe("hi");
    expect((await ask()).refusal).toBe("No.");
  });

  test.each([
    [{ prompt_tokens_details: { cached_tokens: 600 } }, {}],
    [{ prompt_cache_hit_tokens: 600, prompt_tokens_details: null }, {}],
    [{}, { timings: { cache_n: 600 } }],
  ])("is priced with the cached tokens in %j %j", async (details, rest) => {
    const usage = { prompt_tokens: 1000, completion_tokens: 100, ...details };
    const body = { choices: [{ message: { content: "hi" } }], usage, ...rest };
    const prices = { input: 2, output: 10, cached: 0.5 };
    const { ask } = await setUp([{ status: 503 }, { status: 200, body }], { prices });
    expect((await ask()).usage).toEqual({
      calls: 2,
      input_tokens: 1000,
      output_tokens: 100,
      cached_tokens: 600,
      cost: 0.0021,
    });
  });

  test.each([null, {}, "n/a"])("has no cost when its usage is %j", async (usage) => {
    const { ask } = await setUp([{ content: "hi", usage }], { prices: { input: 1, output: 1 } });
    expect((await ask()).usage).toMatchObject({ calls: 1, input_tokens: 0, cost: null });
  });

  test("is refused past 16 MB", async () => {
    const { ask } = await setUp(["x".repeat(17 * 2 ** 20)]);
    await expect(ask({ maxCalls: 1 })).rejects.toThrow("larger than 16 MB");
  });
});

describe("waiting", () => {
  const hang: Step = () => undefined;
  const stall: Step = (_, response) => void response.writeHead(200).write("{");

  test.each([hang, stall])("ends at timeout_ms, with no retry", async (step) => {
    const { ask } = await setUp([step], { timeout_ms: 100 });
    await expect(ask()).rejects.toMatchObject({ code: "timeout", data: { usage: { calls: 1 } } });
  });

  test("ends on a cancel, in flight or in the queue, and frees the slot", async () => {
    const { ask, requests } = await setUp([hang, "hi"], { concurrency: 1 });
    const controller = new AbortController();
    const runs = [1, 2].map(() => ask({ signal: controller.signal }).catch((error) => error));
    await expect.poll(() => requests.length, { timeout: 4000 }).toBe(1);
    controller.abort();
    expect(await Promise.all(runs)).toMatchObject([
      { code: "cancelled", data: { usage: { calls: 1 } } },
      { code: "cancelled", data: { usage: { calls: 0 } } },
    ]);
    expect((await ask()).content).toBe("hi");
  });

  test("ends on a cancel between retries", async () => {
    const { model, requests } = await scriptedEndpoint({
      status: 429,
      headers: { "retry-after": "50" },
    });
    const controller = new AbortController();
    const run = createEndpoint(model).complete({ messages, signal: controller.signal });
    await expect.poll(() => requests.length, { timeout: 4000 }).toBe(1);
    controller.abort();
    await expect(run).rejects.toMatchObject({ code: "cancelled" });
  });

  test("keeps to the concurrency cap, and leaves no listener on the signal", async () => {
    const held: ((content: string) => void)[] = [];
    const hold: Step = () => new Promise((resolve) => held.push(resolve));
    const { ask, requests } = await setUp([hold], { concurrency: 2 });
    const { signal } = new AbortController();
    const runs = Promise.all([1, 2, 3, 4, 5].map(() => ask({ signal })));
    for (let done = 0; done < 5; done++) {
      await expect.poll(() => requests.length, { timeout: 4000 }).toBe(Math.min(5, done + 2));
      held[done]("hi");
    }
    await runs;
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});
