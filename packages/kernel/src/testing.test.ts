import { expect, test } from "vitest";
import { provides, scratch } from "../test/scratch.js";
import { testDriver } from "./testing.js";

test("a driver runs against its contracts and stand-ins, with no kernel", async () => {
  const contract = { input: { required: ["text"] }, output: { maxLength: 12 } };
  const source = `export default ({ call, emit, settings }) => ({
    async stamp({ text }) {
      emit("stamped", { text });
      return (await call("clock.now")) + settings.separator + text;
    },
  })`;
  const manifest = { provides: provides("stamp", contract), needs: { "clock.now": "^1" } };
  const dir = scratch().driver("stamper", manifest, source);
  const needs = { "clock.now": () => "noon" };
  const driver = await testDriver(dir, { settings: { separator: ": " }, needs });

  expect(await driver.call("stamp", { text: "hi" })).toBe("noon: hi");
  expect(driver.events).toMatchObject([{ kind: "stamped", data: { text: "hi" } }]);
  await expect(driver.call("stamp", {})).rejects.toMatchObject({ code: "invalid_args" });
  await expect(driver.call("stamp", { text: "far too long" })).rejects.toMatchObject({
    code: "invalid_result",
  });
  await expect((await testDriver(dir)).call("stamp", { text: "" })).rejects.toThrow("stand-in");
});
