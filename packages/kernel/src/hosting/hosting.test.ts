import { once } from "node:events";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { processesWith } from "../../test/processes.js";
import { built, printed, provides, scratch } from "../../test/scratch.js";
import { openEventLog } from "../events/index.js";

const run = { provides: provides("run") };
const answer = (body) => `export default (context) => ({ async run(args) { ${body} } })`;

function stubEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test("whatever a JavaScript driver prints goes to its log, even a frame", async () => {
  const { driver, kernel: open } = scratch();
  const forged = JSON.stringify({ jsonrpc: "2.0", id: 2, result: "forged" });
  const body = `
    (await import("node:fs")).writeSync(1, '${forged}\\n');
    (await import("node:child_process")).execSync("echo grandchild", { stdio: "inherit" });
    process.stdout.write("no newline");
    return "real";`;
  driver("a", run, answer(body));
  const kernel = await open();
  expect(await kernel.call("run")).toBe("real");
  await kernel.stop("a");
  expect(await printed(kernel, "a")).toBe(`${forged}\ngrandchild\nno newline`);
});

test("a stop loses no output, and a bug's stack is in the log", async () => {
  const { driver, kernel: open } = scratch();
  const source = `export default ({ onStop }) => {
    onStop(() => console.log("line\\n".repeat(200000) + "the end"));
    return { run: (args) => args.missing.field };
  }`;
  driver("a", run, source);
  const kernel = await open({ limits: { graceMs: 30_000 } });
  await expect(kernel.call("run")).rejects.toMatchObject({ code: "driver_error" });
  await kernel.stop("a");
  const log = await printed(kernel, "a");
  expect([log.includes("the end"), /TypeError.*\n.*index.mjs:3/.test(log)]).toEqual([true, true]);
});

test("a flood on stderr, with no newline, neither blocks the driver nor fills the log", async () => {
  const { driver, kernel: open } = scratch();
  const body = `
    const block = "x".repeat(2 ** 20);
    for (let i = 0; i < 24; i++) await new Promise((done) => process.stderr.write(block, done));
    return "done";`;
  driver("a", run, answer(body));
  const kernel = await open();
  expect(await kernel.call("run")).toBe("done");
  const log = await printed(kernel, "a");
  expect(log.length).toBeLessThan(20 * 2 ** 20);
  expect(log.slice(-100)).toContain("the rest of this minute is dropped");
});

test("a driver gets only declared and granted variables, and its keys stay out of the log", async () => {
  stubEnv({ OWN_API_KEY: "sk-0123456789", GRANTED: "yes", OTHER_API_KEY: "sk-other" });
  const { driver, kernel: open } = scratch();
  const body = `
    console.log("using", process.env.OWN_API_KEY);
    context.emit("used", { header: "Bearer " + process.env.OWN_API_KEY });
    if (args.crash) process.exit(console.error("bad key", process.env.OWN_API_KEY) ?? 1);
    return process.env;`;
  driver("a", { ...run, env: ["OWN_API_KEY"] }, answer(body));
  const kernel = await open({ config: { a: { env: ["GRANTED"] } } });

  const env = await kernel.call("run");
  expect(env).toMatchObject({ OWN_API_KEY: "sk-0123456789", GRANTED: "yes" });
  expect(env).not.toHaveProperty("OTHER_API_KEY");
  await kernel.stop("a");
  expect(await printed(kernel, "a")).toBe("using [hidden]");
  await expect(kernel.call("run", { crash: true })).rejects.toThrow("bad key [hidden]");
  expect(JSON.stringify(await kernel.events.read())).not.toContain("sk-0123456789");
});

test("so do a URL's password, and a key that has a line break after it", async () => {
  stubEnv({ DATABASE_URL: "postgres://app:p@ss-0123456@db/shop", API_KEY: "sk-0123456789\n" });
  const { driver, kernel: open } = scratch();
  const body = "console.log(process.env.DATABASE_URL, process.env.API_KEY.trim(), 'end')";
  driver("a", { ...run, env: ["DATABASE_URL", "API_KEY"] }, answer(body));
  const kernel = await open();
  await kernel.call("run");
  await kernel.stop("a");
  expect(await printed(kernel, "a")).toBe("postgres://app:[hidden]@db/shop [hidden] end");
});

test("CommonJS works as written, as compiled, and as a oneshot's plain script", async () => {
  const { driver, kernel: open } = scratch();
  const entry = "index.cjs";
  driver("written", { ...run, entry }, "module.exports = () => ({ run: () => 1 })");
  driver("compiled", { ...run, entry }, "exports.default = () => ({ run: () => 2 })");
  driver("script", { mode: "oneshot", entry }, "console.log('ran')");
  const kernel = await open();
  expect(await kernel.call("run", {}, { driver: "written" })).toBe(1);
  expect(await kernel.call("run", {}, { driver: "compiled" })).toBe(2);
  await kernel.start("script");
  expect(await printed(kernel, "script")).toBe("ran");
});

test("Python speaks UTF-8 whatever the host's encoding", async () => {
  stubEnv({ LC_ALL: "C", PYTHONIOENCODING: "gbk", PYTHONUTF8: "0" });
  const { driver, kernel: open } = scratch();
  const source = `
import json, sys
for line in sys.stdin:
    reply = {"jsonrpc": "2.0", "id": json.loads(line)["id"], "result": "你好😀"}
    print(json.dumps(reply, ensure_ascii=False))`;
  const env = ["PYTHONIOENCODING", "PYTHONUTF8"];
  driver("a", { ...run, env, entry: "技能.py", interpreter: "system" }, source);
  expect(await (await open()).call("run")).toBe("你好😀");
});

test("no shell parses a command, and JavaScript needs no node on the PATH", async () => {
  stubEnv({ PATH: "/nowhere" });
  const { driver, write, kernel: open } = scratch();
  driver("a", run, answer("return 1"));
  const interpreter = ["./bin dir/show", "$HOME; *"];
  driver("b", { mode: "oneshot", entry: "it's `a` file", interpreter }, "");
  chmodSync(write("drivers/b/bin dir/show", '#!/bin/sh\necho "$1"; echo "$2"'), 0o755);
  const kernel = await open();
  expect(await kernel.call("run")).toBe(1);
  await kernel.start("b");
  expect(await printed(kernel, "b")).toMatch(/^\$HOME; \*\n.*it's `a` file$/);
});

test("stopping ends a wrapper and the real server, though they ignore EOF and SIGTERM", async () => {
  const { dir, program, write, kernel: open } = scratch();
  const stubborn = `process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);`;
  const interpreter = ["sh", write("wrapper.sh", `trap '' TERM; "${process.execPath}" "$1"; :`)];
  program("a", { ...run, interpreter }, "send({ id, result: process.pid })", stubborn);
  const kernel = await open({ limits: { graceMs: 20 } });
  const server = await kernel.call("run");
  expect(server).not.toBe(kernel.drivers()[0].pid);
  expect(processesWith(dir)).toContain(server);
  await kernel.close();
  await expect.poll(() => processesWith(dir)).toEqual([]);
});

test("a crashed driver's children go with it, and its id is never signalled again", async () => {
  const { dir, driver, kernel: open } = scratch();
  const body = `
    const { spawn } = await import("node:child_process");
    spawn("sh", ["-c", "sleep 600; :", context.dir], { stdio: "inherit" });
    process.exit(1);`;
  driver("a", run, answer(body));
  const kernel = await open({ limits: { crashes: 1 } });
  await expect(kernel.call("run")).rejects.toMatchObject({ code: "driver_crashed" });
  await expect.poll(() => processesWith(dir)).toEqual([]);

  const kill = vi.spyOn(process, "kill");
  onTestFinished(() => kill.mockRestore());
  await kernel.close();
  expect(kill).not.toHaveBeenCalled();
});

test("after kill -9, no busy driver lives on, and resolved calls are in the log", async () => {
  const { dir, driver, program, node } = scratch();
  const spin = `process.on("SIGTERM", () => {}); setImmediate(() => setImmediate(() => { for (;;); }));`;
  driver("a", run, answer(`context.emit("ran"); ${spin}`));
  program("b", { provides: provides("raw") }, `send({ id, result: 1 }); ${spin}`);
  const child = node(`
    import { createKernel } from "${built("index")}";
    const kernel = await createKernel({ drivers: ["./drivers"] });
    await Promise.all([kernel.call("run"), kernel.call("raw")]);
    console.log("ready");
    (await import("node:fs")).readSync(0, Buffer.alloc(1));`);
  await once(child.stdout, "data");
  expect(processesWith(dir).length).toBeGreaterThanOrEqual(2);
  child.kill("SIGKILL");
  await expect.poll(() => processesWith(dir)).toEqual([]);

  const log = openEventLog(join(dir, ".efi/events.db"));
  expect(await log.read({ kind: ["ran", "call_completed"] })).toHaveLength(3);
  await log.close();
});

test("a script that never closes its kernel ends, and with the memory store writes no file", async () => {
  const { dir, driver, node } = scratch();
  driver("a", run, answer("setInterval(() => {}, 1000); return 'done'"));
  const child = node(`
    import { createKernel } from "${built("index")}";
    const kernel = await createKernel({ drivers: ["./drivers"], store: ":memory:" });
    console.log(await kernel.call("run"));`);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([output, code]).toEqual(["done\n", 0]);
  await expect.poll(() => processesWith(dir)).toEqual([]);
  expect(readdirSync(dir)).toEqual(["drivers"]);
});

test("writing to a driver that closed its stdin fails the call, not the kernel", async () => {
  const { driver, kernel: open } = scratch();
  const source = `read start; exec <&-; echo '{"jsonrpc":"2.0","id":1,"result":null}'; sleep 600`;
  driver("a", { ...run, entry: "a.sh", interpreter: "system" }, source);
  const kernel = await open({ limits: { graceMs: 20, crashes: 1 } });
  await expect(kernel.call("run")).rejects.toMatchObject({ code: "protocol_error" });
});

test("calls to a driver that does not read are refused once its backlog is full", async () => {
  const { driver, kernel: open } = scratch();
  const source = `read start; echo '{"jsonrpc":"2.0","id":1,"result":null}'; sleep 600`;
  driver("a", { ...run, entry: "a.sh", interpreter: "system" }, source);
  const kernel = await open({ limits: { graceMs: 20, frameBytes: 100_000 } });
  await kernel.start("a");
  const calls = Array.from({ length: 20 }, () => kernel.call("run", "x".repeat(90_000)));
  await expect(Promise.race(calls)).rejects.toMatchObject({ code: "overloaded" });
});

test("an oversized argument or result fails only its own call", async () => {
  const { driver, kernel: open } = scratch();
  driver("a", run, answer("return args.size ? '好'.repeat(args.size) : process.pid"));
  const kernel = await open({ limits: { frameBytes: 10_000 } });
  const pid = await kernel.call("run");
  await expect(kernel.call("run", "x".repeat(10_000))).rejects.toMatchObject({ code: "too_large" });
  await expect(kernel.call("run", { size: 4000 })).rejects.toMatchObject({ code: "too_large" });
  expect(await kernel.call("run")).toBe(pid);
});
