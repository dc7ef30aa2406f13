import { expect, test } from "vitest";
import { closeSchema } from "./close-schema.js";

const text = { type: "string" };

test("lists the keys and the labels in use, at any depth, and leaves other text free", () => {
  const step = { type: "object", required: ["want"] };
  const properties = { kind: text, city: text, plan: { type: "array", items: step } };
  const answers = ["Oslo", "Oslo", "Oslo", "Rome"].map((city, at) => ({
    kind: at % 2 ? "a" : "b",
    city,
    plan: [{ want: "go", args: { to: city } }],
  }));
  const args = {
    type: ["object", "null"],
    properties: { to: { type: ["string", "null"] } },
    additionalProperties: false,
  };
  const items = {
    ...step,
    properties: { want: { type: ["string", "null"] }, args },
    additionalProperties: false,
  };
  expect(closeSchema({ type: "object", properties }, answers)).toEqual({
    type: "object",
    properties: { kind: { ...text, enum: ["a", "b"] }, city: text, plan: { type: "array", items } },
    additionalProperties: false,
  });
});

test.each([{ type: "object", additionalProperties: text }, { anyOf: [{ type: "object" }, text] }])(
  "leaves open what it cannot close without changing its meaning: %j",
  (schema) => {
    expect(closeSchema(schema, [{ a: "b" }])).toEqual(schema);
  },
);
