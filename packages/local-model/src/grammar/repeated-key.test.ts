import fc from "fast-check";
import { expect, test } from "vitest";
import { closeAtRepeatedKey } from "./repeated-key.js";

const run = { seed: 1, numRuns: 200 };

test("no beginning of JSON without repeats is taken for one", () => {
  const property = fc.property(fc.json(), (text) => {
    for (let end = 0; end <= text.length; end++) {
      expect(closeAtRepeatedKey(text.slice(0, end))).toBeUndefined();
    }
  });
  fc.assert(property, run);
});

test("a repeat closes its own object, and keeps all that came before", () => {
  const property = fc.property(
    fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 }),
    (value) => {
      const whole = `{"outer": ${JSON.stringify(value)}`;
      const repeat = JSON.stringify(Object.keys(value)[0]);
      expect(closeAtRepeatedKey(`${whole.slice(0, -1)}, ${repeat}:`)).toBe(whole);
    },
  );
  fc.assert(property, run);
});
