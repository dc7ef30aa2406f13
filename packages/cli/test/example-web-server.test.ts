import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchProject } from "./project.js";

const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

test("the web server runs a skill, takes feedback, and stores no email address", async () => {
  const { dir, read, write, reyn } = await scratchProject({ answer: () => ({ queue: "account" }) });
  const models = read("reyn.yaml");
  cpSync(inRepo("examples/web-server"), dir, { recursive: true });
  write("reyn.yaml", models + read("reyn.yaml"));
  mkdirSync(join(dir, "node_modules/@reyn"), { recursive: true });
  for (const name of ["cli", "skill-improver"]) {
    symlinkSync(inRepo(`packages/${name}`), join(dir, "node_modules/@reyn", name), "junction");
  }

  const server = spawn(process.execPath, ["server.js"], {
    cwd: dir,
    env: { PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => server.kill("SIGKILL"));
  const url = String(await once(server.stdout, "data")).trim();
  async function post(path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(url + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  const answered = await post("/triage", { message: "Charged twice. kim@example.com" });
  expect(answered).toEqual({ status: 200, queue: "account", run_id: expect.any(String) });
  const { run_id } = answered;
  expect(await post("/feedback", { run_id, expected: "billing" })).toEqual({
    status: 200,
    run_id,
    pass: false,
  });
  expect((await post("/feedback", { run_id, pass: "no" })).status).toBe(400);
  expect((await post("/feedback", { run_id: "unknown", pass: true })).status).toBe(404);
  expect((await post("/triage", null)).status).toBe(400);

  const { json } = await reyn("events", "--kind", "run_feedback", "--json");
  expect(json.data).toMatchObject({
    input: "Charged twice. [email]",
    expected: { queue: "billing" },
  });
  server.kill();
  expect(await once(server, "exit")).toEqual([0, null]);
});
