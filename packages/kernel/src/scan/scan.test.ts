import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { built, inline, openKernel, provides, scratch } from "../../test/scratch.js";

const names = (kernel) => kernel.drivers().map(({ name }) => name);

test("a source is a folder of drivers, a driver or a manifest, and counts once", async () => {
  const { dir, driver, write } = scratch();
  const one = driver("one", {});
  write("drivers/样板/index.mjs", "");
  write("drivers/样板/._配置.efi.json", "\0");
  write("drivers/样板/配置.efi.json", '\uFEFF{\r\n"efi": 1, "name": "样板", "entry": "index.mjs"}');
  write("drivers/notes/README.md", "");

  const drivers = [join(one, "driver.efi.json"), one, join(dir, "drivers")];
  const kernel = await openKernel({ drivers });
  expect(names(kernel)).toEqual(["one", "样板"]);
  expect(kernel.problems()).toEqual([]);
});

test("a source may be an installed package", async () => {
  const { write, node } = scratch();
  write("node_modules/@acme/clock/package.json", { name: "@acme/clock", exports: {} });
  write("node_modules/@acme/clock/driver.efi.json", { efi: 1, name: "clock", entry: "a.js" });
  write("node_modules/@acme/clock/a.js", "");
  const child = node(`
    import { createKernel } from "${built("index")}";
    const kernel = await createKernel({ drivers: ["@acme/clock"], store: ":memory:" });
    console.log(kernel.drivers()[0].name);`);
  const [output] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(output).toBe("clock\n");
});

test("each fault is reported with its file and cause, and healthy drivers still work", async () => {
  const { dir, driver, write, kernel: open } = scratch();
  driver("a-good", { provides: provides("ok") }, "export default () => ({ ok: () => 1 })");
  write("drivers/b/driver.efi.json", '{\n  "efi": 1,\n  "name": "b",\n}');
  driver("c", { provides: { x: { version: "1" } }, need: {} });
  driver("d", { efi: 2 });
  driver("e", { name: "a-good" });
  write("drivers/f/driver.efi.json", { efi: 1, name: "f", entry: "dist/index.js" });
  driver("g", { entry: "main.py" });
  driver("h", {});
  write("drivers/h/old.efi.json", {});
  driver("i", { provides: provides("y", { input: { type: "text" } }) });

  const kernel = await open({
    drivers: [join(dir, "drivers"), "./nowhere"],
    config: { typo: {} },
    pins: { ok: "i" },
  });
  expect(kernel.problems().map(({ code, message }) => `${code} ${message}`)).toEqual(
    [
      /^invalid_manifest .*b.driver.efi.json:4: cannot be read as JSON/,
      /c.driver.efi.json: provides.x.version: expected a version .*Unrecognized key: "need"/,
      /d.driver.efi.json: is in format 2.*Upgrade/,
      /^duplicate_name .*e.driver.efi.json: the name a-good is taken by .*a-good/,
      /dist.index.js does not exist/,
      /g.driver.efi.json: entry: .*needs an interpreter/,
      /has driver.efi.json and old.efi.json/,
      /^not_found \.\/nowhere/,
      /^invalid_contract .*i.driver.efi.json: provides.y.input: type must be/,
      /^unused_config config.typo/,
      /^unused_config pins.ok/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await kernel.call("ok")).toBe(1);
  await expect(kernel.call("x")).rejects.toThrow("provides.x.version");
});

test("slips that would go unnoticed are reported", async () => {
  const { driver, write, kernel: open } = scratch();
  write("drivers/a/efi.json", {});
  write("drivers/b/driver.efi.json.txt", "");
  driver("c", { provides: provides("two words") });
  driver("d", { provides: provides("d", { input: { properties: { a: "number" } } }) });
  const input = { requird: ["a"], "x-label": "A", title: "A", format: "email" };
  driver("e", { provides: provides("e", { input }) }, "export default () => ({ e: () => 1 })");

  const kernel = await open();
  expect(kernel.problems().map(({ code, message }) => `${code} ${message}`)).toEqual(
    [
      /a.efi.json: is not read.* driver.efi.json/,
      /driver.efi.json.txt: is not read/,
      /provides.two words: .*without spaces/,
      /^invalid_contract .*provides.d.input: write each schema as an object/,
      /^unknown_keyword .*provides.e.input: "requird"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  await expect(kernel.call("d", { a: "text" })).rejects.toThrow("write each schema");
  expect(await kernel.call("e")).toBe(1);
  expect(() => kernel.explain("e", { version: "latest" })).toThrow("not a version range");
});

test("a missing need or a cycle fails at once, and says why", async () => {
  const link = (name, needs) => inline(name, { [name]: () => name }, { needs });
  const kernel = await openKernel({
    drivers: [
      link("app", { db: "^1" }),
      link("db", { disk: "^2" }),
      link("disk", {}),
      link("hen", { egg: "*" }),
      link("egg", { hen: "*" }),
    ],
  });
  expect(kernel.problems().map(({ code }) => code)).toEqual([
    "missing_need",
    "missing_need",
    "cycle",
    "cycle",
  ]);
  await expect(kernel.call("app")).rejects.toThrow(
    "it depends on db, which needs disk ^2, and no driver provides that (disk has 1.0.0)",
  );
  await expect(kernel.start("hen")).rejects.toThrow("hen -> egg -> hen");
  expect(kernel.drivers()[0].state).toBe("blocked");
  expect(await kernel.call("disk")).toBe("disk");
});

test("a cycle that another provider breaks is no fault", async () => {
  const kernel = await openKernel({
    drivers: [
      inline("hen", { hen: () => "hen" }, { needs: { egg: "*" } }),
      inline("egg", { egg: () => "egg" }, { needs: { hen: "*" }, priority: 1 }),
      inline("shop", { egg: () => "bought" }),
    ],
  });
  expect(kernel.problems()).toEqual([]);
  expect(await Promise.all([kernel.call("hen"), kernel.call("egg")])).toEqual(["hen", "egg"]);
});

test("schemas follow 2020-12, or draft-07 where they say so", async () => {
  const $schema = "http://json-schema.org/draft-07/schema#";
  const pair = [{ type: "string", format: "email" }];
  const kernel = await openKernel({
    drivers: [
      inline("old", { old: () => 1 }, { contract: { input: { $schema, items: pair } } }),
      inline("new", { new: () => 1 }, { contract: { input: { prefixItems: pair } } }),
    ],
  });
  for (const want of ["old", "new"]) {
    expect(await kernel.call(want, ["text"])).toBe(1);
    await expect(kernel.call(want, [0])).rejects.toThrow("/0 must be string");
  }
});
