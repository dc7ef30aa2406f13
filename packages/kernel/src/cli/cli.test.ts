import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { processesWith } from "../../test/processes.js";
import { provides, scratch } from "../../test/scratch.js";
import { openEventLog } from "../events/index.js";

const bin = fileURLToPath(new URL("../../bin/efi.js", import.meta.url));

function project() {
  const { dir, driver, write } = scratch();
  const source = `export default ({ emit, settings }) => ({
    pid: () => process.pid,
    greet: ({ name }) => (emit("greeted", { name }), settings.greeting + name),
    wait: (_, { signal }) => new Promise(() => {
      signal.onabort = () => console.log("cancelled");
      console.log("waiting");
    }),
  })`;
  driver("main", { provides: provides(["pid", "greet", "wait"]) }, source);
  driver("job", { mode: "oneshot" }, "console.log('\\x1b[2Jlisted')");
  write("efi.config.json", { config: { main: { settings: { greeting: "Hello " } } } });

  function efi(...args) {
    const child = spawn(process.execPath, [bin, ...args], { cwd: dir });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (text) => {
        output[stream] += text;
      });
    }
    const done = once(child, "close").then(([code]) => ({ code, ...output }));
    onTestFinished(() => void child.kill("SIGKILL"));
    return Object.assign(done, { child, output });
  }
  const json = async (...args) => JSON.parse((await efi(...args, "--json")).stdout);
  async function serve(...args) {
    const server = efi("serve", ...args);
    await once(server.child.stdout, "data");
    return { server };
  }
  return { dir, driver, write, efi, json, serve };
}

test("list and explain show drivers and problems, and write nothing", async () => {
  const { dir, driver, efi, json } = project();
  driver("needy", { needs: { clock: "^1" } });
  const { stdout, stderr } = await efi("list");
  expect(stdout).toMatch(/main +service +idle +pid@1.0.0/);
  expect(stderr).toContain("needy cannot start: it needs clock ^1");
  expect(await json("explain", "pid", "--version", "^2")).toMatchObject({
    chosen: null,
    losers: [{ driver: "main", reason: "its version 1.0.0 is outside ^2" }],
  });
  expect(existsSync(join(dir, ".efi"))).toBe(false);
});

test("call, start, logs, events and prune work without a server", async () => {
  const { efi, json } = project();
  const piped = efi("call", "greet", "-");
  piped.child.stdin.end('{"name": "Ada"}');
  expect((await piped).stdout).toBe('"Hello Ada"\n');
  expect(await json("events", "--text", "ada")).toMatchObject({ kind: "greeted" });
  expect((await efi("start", "job")).code).toBe(0);
  expect((await efi("logs", "job")).stdout).toMatch(/\n\\u001b\[2Jlisted\n.*exited with code 0/);
  expect(await json("events", "-n", "1")).toMatchObject({ driver: "job", kind: "driver_ended" });
  expect(await json("prune", "--older-than", "0")).toEqual({ dropped: 7 });
});

test.each([
  [["call", "greet", "{name}"], 2, "usage"],
  [["events", "--limit", "many"], 2, "usage"],
  [["call", "nothing"], 1, "no_provider"],
  [["start", "main"], 1, "no_server"],
  [["logs", "mian"], 1, "unknown_driver"],
])("efi %j exits %i with %s", async (args, exit, code) => {
  const { code: actual, stdout } = await project().efi(...args, "--json");
  expect([actual, JSON.parse(stdout).error.code]).toEqual([exit, code]);
});

test("serve keeps drivers warm behind a private socket, for every other command", async () => {
  const { dir, efi, json, serve } = project();
  const { server } = await serve("--store", ":memory:");
  expect(statSync(join(dir, ".efi/run")).mode & 0o777).toBe(0o700);
  expect(statSync(join(dir, ".efi/run/kernel.sock")).mode & 0o777).toBe(0o600);
  expect((await json("serve")).error.code).toBe("already_serving");
  expect((await json("list", "--drivers", "other")).error.code).toBe("already_serving");

  const { pid } = await json("start", "main");
  expect(await json("call", "pid")).toBe(pid);

  const { output } = efi("logs", "main", "--follow");
  const waiting = efi("call", "wait");
  await expect.poll(() => output.stdout).toContain("waiting");
  waiting.child.kill("SIGKILL");
  await expect.poll(() => output.stdout).toContain("cancelled");

  expect(await json("stop", "main")).toMatchObject({ state: "idle" });
  expect((await efi("stop")).code).toBe(0);
  expect((await server).code).toBe(0);
  await expect.poll(() => processesWith(dir)).toEqual([]);
});

test("serve applies retentionDays", async () => {
  const { dir, serve, write } = project();
  const log = openEventLog(join(dir, ".efi/events.db"));
  onTestFinished(log.close);
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 3 * 86_400_000);
  const old = log.append({ driver: "app", kind: "old" });
  now.mockRestore();
  await Promise.all([old, log.append({ driver: "app", kind: "new" })]);
  write("efi.config.json", { retentionDays: 2 });
  await serve();
  await expect.poll(() => log.read()).toMatchObject([{ kind: "new" }]);
});

test("a killed server leaves nothing that blocks the next", async () => {
  const { dir, json, serve } = project();
  const { server } = await serve();
  server.child.kill("SIGKILL");
  await server;
  expect((await json("stop")).error.code).toBe("no_server");

  const next = await serve();
  next.server.child.kill("SIGTERM");
  expect((await next.server).code).toBe(0);
  expect(existsSync(join(dir, ".efi/run/kernel.sock"))).toBe(false);
});
