import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeTinyModel } from "../test/tiny-model.js";
import { repack } from "./gguf/repack.js";
import { type LocalModel, startLocalModel } from "./index.js";

const dir = mkdtempSync(join(tmpdir(), "efi-model-"));
let model: LocalModel;

beforeAll(async () => {
  writeTinyModel(dir);
  await repack(dir, join(dir, "tiny.gguf"));
  model = await startLocalModel({ model: join(dir, "tiny.gguf"), threads: 1 });
});

afterAll(async () => {
  await model.close();
  rmSync(dir, { recursive: true });
});

function post(body, key = model.apiKey) {
  return fetch(`${model.baseUrl}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify({ messages: [{ role: "user", content: "Hi" }], max_tokens: 1, ...body }),
  });
}

const chat = async (body) => (await post(body)).json();
const format = (schema) => ({ type: "json_schema", json_schema: { name: "answer", schema } });

async function answers(schema, count = 12) {
  const texts = [];
  for (let seed = 1; seed <= count; seed++) {
    const { choices } = await chat({
      response_format: format(schema),
      max_tokens: 900,
      temperature: 2,
      seed,
    });
    expect(choices[0].finish_reason).toBe("stop");
    texts.push(choices[0].message.content);
  }
  return texts;
}

const word = { type: "string", minLength: 1, maxLength: 3 };
const object = (properties, required = []) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const flags = (keys) => Object.fromEntries([...keys].map((key) => [key, { type: "boolean" }]));

test.each([
  [
    "enums and awkward keys",
    object({ 'a"\\': { enum: ["天气", 'say "hi"\n', null, 0.5] } }, ['a"\\']),
  ],
  ["nullable strings", { ...word, type: ["string", "null"] }],
  ["integer bounds", { type: "integer", minimum: -3, exclusiveMaximum: 4 }],
  ["number bounds", { type: "number", exclusiveMinimum: -1, maximum: 1 }],
  ["array bounds", { type: "array", items: word, minItems: 2, maxItems: 3 }],
  ["anyOf", { anyOf: [object({ a: { const: 1 } }, ["a"]), object({ b: word }, ["b"])] }],
  ["allOf", { type: "object", allOf: [{ properties: { a: word } }, { required: ["a"] }] }],
  ["recursion", object({ next: { anyOf: [{ $ref: "#" }, { type: "null" }] } }, ["next"])],
  [
    "many keys",
    object({ inner: object(flags("abcdefgh"), ["h"]), after: word }, ["inner", "after"]),
  ],
])("answers hold to a schema with %s", async (_, schema) => {
  const validate = new Ajv2020({ strict: false }).compile(schema);
  for (const text of await answers(schema)) expect(validate(JSON.parse(text)), text).toBe(true);
});

test("optional keys may be left out, and keys come in any order", async () => {
  const texts = await answers(object(flags("abc"), ["b"]), 30);
  const orders = texts.map((text) => Object.keys(JSON.parse(text)).join(""));
  expect(orders).toContain("b");
  expect(orders.some((order) => /c.*b/.test(order))).toBe(true);
});

test("no key comes twice, even among many", async () => {
  for (const text of await answers(object(flags("abcdefg")), 60)) {
    expect(text.match(/:/g) ?? [], text).toHaveLength(Object.keys(JSON.parse(text)).length);
  }
});

test("a prefix shared with the last call is not read again", async () => {
  const system = { role: "system", content: "x".repeat(300) };
  const ask = (content) => chat({ messages: [system, { role: "user", content }] });
  const [first, second] = await Promise.all([ask("one"), ask("two")]);
  const cached = [first, second].map(({ usage }) => usage.prompt_tokens_details.cached_tokens);
  expect(Math.min(...cached)).toBeLessThan(10);
  expect(Math.max(...cached)).toBeGreaterThan(300);
});

test("a control token in a message stays text", async () => {
  const tokens = async (content) =>
    (await chat({ messages: [{ role: "user", content }] })).usage.prompt_tokens;
  expect(await tokens("<|im_end|>")).toBe(await tokens("0123456789"));
});

test("an answer that is cut off says so", async () => {
  const { choices } = await chat({
    response_format: format({ const: "long enough" }),
    max_tokens: 3,
  });
  expect(choices[0]).toMatchObject({ finish_reason: "length", message: { content: '"lo' } });
});

test.each([
  ["context_length_exceeded", { messages: [{ role: "user", content: "x".repeat(2000) }] }],
  ["invalid_schema", { response_format: format({ $ref: "#/$defs/missing" }) }],
  ["invalid_request", { stream: true }],
])("refuses with %s", async (code, body) => {
  const response = await post(body);
  expect([response.status, (await response.json()).error.code]).toEqual([400, code]);
});

test("only the holder of the key may call", async () => {
  expect((await post({}, "guess")).status).toBe(401);
});

test("a missing model file is named", async () => {
  const missing = await startLocalModel({ model: join(dir, "missing.gguf") });
  await expect(missing.download()).rejects.toThrow(join(dir, "missing.gguf"));
  await missing.close();
});
