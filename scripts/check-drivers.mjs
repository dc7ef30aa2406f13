// Copies each driver's folder out of the workspace, installs and tests it there with npm, and has
// the copies serve a kernel. The kernel is the workspace's, so build that first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "./workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "efi-drivers-"));
const drivers = join(scratch, "drivers");
const kernelDir = join(root, "packages/kernel");
const load = (/** @type {string} */ dir) => import(pathToFileURL(join(dir, "dist/index.js")).href);

const answer = { want: "weather.get", args: { city: "Oslo" }, confidence: 1, ask: null };
const request = { skill: "request-parser-small", input: "Is it raining in Oslo?" };
const endpoint = createServer((_, response) => {
  const message = { role: "assistant", content: JSON.stringify(answer) };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
});
await once(endpoint.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (endpoint.address());
const settings = {
  models: { small: { model: "scripted", base_url: `http://127.0.0.1:${port}/v1` } },
};

function installAlone(/** @type {string} */ name) {
  const dir = join(drivers, name);
  const isSource = (/** @type {string} */ path) =>
    !["node_modules", "dist", ".turbo"].includes(basename(path));
  cpSync(join(root, "drivers", name), dir, { recursive: true, filter: isSource });
  run(dir, "npm", "install", "--no-audit", "--no-fund");
  run(dir, "npm", "test");
}

function checkSample() {
  const efi = (/** @type {string[]} */ ...args) =>
    execFileSync(process.execPath, [join(kernelDir, "bin/efi.js"), ...args], {
      cwd: scratch,
      encoding: "utf8",
    });
  efi("start", "skill-sample");
  assert.match(efi("logs", "skill-sample"), /request-parser-small: tier small, steps 5/);
}

async function checkLibrary() {
  const { createRunner } = await load(join(drivers, "skill-runner"));
  assert.deepEqual((await createRunner(settings).run(request)).output, answer);
}

async function checkTwoRunners() {
  const twin = join(drivers, "twin");
  cpSync(join(drivers, "skill-runner"), twin, { recursive: true, verbatimSymlinks: true });
  const rename = (/** @type {string} */ file, /** @type {string} */ name) => {
    const fields = JSON.parse(readFileSync(join(twin, file), "utf8"));
    writeFileSync(join(twin, file), JSON.stringify({ ...fields, name }));
  };
  rename("driver.efi.json", "twin");
  rename("skills/request-parser-small.json", "twins-own");

  const { createKernel } = await load(kernelDir);
  const config = { "skill-runner": { settings }, twin: { settings } };
  const kernel = await createKernel({ drivers: [drivers], config, store: ":memory:" });
  try {
    const own = { ...request, skill: "twins-own" };
    const on = (/** @type {string} */ driver, /** @type {object} */ args) =>
      kernel.call("skill.run", args, { driver });
    assert.deepEqual((await on("skill-runner", request)).output, answer);
    assert.deepEqual((await on("twin", own)).output, answer);
    await assert.rejects(on("skill-runner", own), { code: "skill_not_found" });
  } finally {
    await kernel.close();
  }
}

try {
  readdirSync(join(root, "drivers")).forEach(installAlone);
  checkSample();
  await checkLibrary();
  await checkTwoRunners();
  console.log("Each driver installs, passes its tests and serves a kernel outside the workspace.");
} finally {
  endpoint.close();
  rmSync(scratch, { recursive: true });
}
