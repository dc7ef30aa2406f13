import { expect, onTestFinished, test, vi } from "vitest";
import { inline, openKernel, printed, provides, scratch } from "../../test/scratch.js";

const MORTAL = `export default () => ({
  pid: () => process.pid,
  hang: (_, { emit }) => new Promise(() => emit("hanging")),
  spin() { for (;;); },
})`;
const mortal = { provides: provides(["pid", "hang", "spin"]) };
const state = (kernel) => kernel.drivers()[0].state;

test("drivers start on first use, needs first, and stop in reverse", async () => {
  const story = [];
  const layer = (name, needs) => ({
    manifest: { name, needs, provides: provides(name) },
    setup({ onStop }) {
      story.push(`start ${name}`);
      onStop(() => story.push(`stop ${name}`));
      return { [name]: () => name };
    },
  });
  const kernel = await openKernel({
    drivers: [layer("db", { disk: "*" }), layer("app", { db: "*" }), layer("disk"), layer("spare")],
  });
  expect(story).toEqual([]);
  await Promise.all([kernel.call("app"), kernel.call("app")]);
  // A restart must not disturb the order of stopping.
  await kernel.stop("disk");
  await kernel.call("disk");
  await kernel.close();
  expect(story.join(", ")).toBe(
    "start disk, start db, start app, stop disk, start disk, stop app, stop db, stop disk",
  );
});

test("a driver can still call its needs while it stops", async () => {
  const source = `export default ({ onStop, call }) => void onStop(() => call("save", { last: 1 }))`;
  const dir = scratch().driver("app", { needs: { save: "*" } }, source);
  const save = vi.fn();
  const drivers = [dir, inline("disk", { save })];
  const kernel = await openKernel({ drivers, limits: { graceMs: 60_000 } });
  await kernel.start("app");
  await kernel.close();
  expect(save.mock.calls[0][0]).toEqual({ last: 1 });
});

test("a stop hook that fails is logged, and the other hooks still run", async () => {
  const cleanUp = vi.fn();
  const setup = ({ onStop }) => {
    onStop(cleanUp);
    onStop(() => Promise.reject(new Error("disk full")));
  };
  const kernel = await openKernel({ drivers: [{ manifest: { name: "a" }, setup }] });
  await kernel.start("a");
  await kernel.stop("a");
  expect(cleanUp).toHaveBeenCalledOnce();
  expect(await printed(kernel, "a")).toBe("An onStop hook failed: disk full");
});

test("a need that fails to start is named", async () => {
  const db = { ...inline("db", { db() {} }), setup: () => ({}) };
  const kernel = await openKernel({
    drivers: [db, inline("app", { app() {} }, { needs: { db: "*" } })],
  });
  await expect(kernel.call("app")).rejects.toThrow(
    /app cannot start without db: db failed to start: .*no handler/,
  );
});

test("a crash fails the calls in flight at once, and the driver restarts by itself", async () => {
  const { driver, kernel: open } = scratch();
  driver("a", mortal, MORTAL);
  const kernel = await open();
  const pid = await kernel.call("pid");
  const calls = Promise.allSettled([kernel.call("hang"), kernel.call("hang")]);
  await expect.poll(() => kernel.events.read({ kind: "hanging" })).toHaveLength(2);
  process.kill(pid, "SIGKILL");

  const reason = { code: "driver_crashed", message: "a was killed by SIGKILL" };
  expect(await calls).toMatchObject([{ reason }, { reason }]);
  await expect.poll(() => state(kernel)).toBe("running");
  expect(await kernel.call("pid")).not.toBe(pid);
});

test("crashes after a few seconds each are a loop, and a long run clears the count", async () => {
  const { driver, kernel: open } = scratch();
  driver("a", mortal, MORTAL);
  const kernel = await open({ limits: { crashes: 2, backoffMs: 1 } });
  const now = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + skipped);
  onTestFinished(() => clock.mockRestore());
  async function crashAfter(ms) {
    const pid = await kernel.call("pid");
    skipped += ms;
    process.kill(pid, "SIGKILL");
    await expect.poll(() => kernel.drivers()[0].pid).not.toBe(pid);
  }

  for (const ms of [5000, 61_000, 5000]) await crashAfter(ms);
  expect(state(kernel)).toBe("failed");
  await expect(kernel.call("pid")).rejects.toThrow(/crashed 2 times in a row.*efi start a/);
  await kernel.start("a");
  expect(state(kernel)).toBe("running");
});

test("the wait before each restart doubles, until the kernel gives up", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const starts = [];
  const setup = () => {
    starts.push(Date.now());
    throw new Error("no database");
  };
  const kernel = await openKernel({ drivers: [{ manifest: { name: "a" }, setup }] });
  await expect(kernel.start("a")).rejects.toThrow("no database");
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(starts).toEqual([0, 100, 300, 700, 1500]);
  expect(await kernel.events.read({ kind: "driver_gave_up" })).toHaveLength(1);
});

test.each([
  ["throws on import", {}, "throw new Error('no licence')", /failed to start: no licence/],
  ["has no default export", {}, "export const a = 1", /must export by default/],
  ["exits", {}, "console.error('no port'); process.exit(4)", /exited with code 4:\nno port/],
  ["has no interpreter", { interpreter: ".venv/bin/python" }, "", /\.venv.bin.python/],
])("a service that %s fails the call with the cause", async (_, manifest, source, message) => {
  const { driver, kernel: open } = scratch();
  driver("a", { ...mortal, ...manifest }, source);
  const kernel = await open({ limits: { crashes: 1 } });
  await expect(kernel.call("pid")).rejects.toMatchObject({
    code: "start_failed",
    message: expect.stringMatching(message),
  });
});

test.each([false, true])("a start that hangs is given up (in process: %s)", async (inProcess) => {
  const { driver, kernel: open } = scratch();
  driver("a", mortal, "export default () => new Promise(() => {})");
  const kernel = await open({ config: { a: { inProcess } }, limits: { startMs: 50, crashes: 1 } });
  await expect(kernel.call("pid")).rejects.toThrow("within 50 ms");
});

test("a driver that is stuck after a deadline is replaced", async () => {
  const { driver, kernel: open } = scratch();
  driver("a", mortal, MORTAL);
  const kernel = await open({ limits: { hangMs: 50, backoffMs: 1 } });
  const pid = await kernel.call("pid");
  await expect(kernel.call("spin", {}, { timeoutMs: 20 })).rejects.toMatchObject({
    code: "timeout",
  });
  await expect.poll(() => kernel.drivers()[0].pid).not.toBe(pid);
  expect(await kernel.call("pid")).not.toBe(pid);
});

test("each call keeps its own deadline, and a driver that answers late is left alone", async () => {
  const { driver, kernel: open } = scratch();
  driver("a", mortal, MORTAL);
  const kernel = await open({ limits: { graceMs: 20 } });
  const pid = await kernel.call("pid");
  const expired = [];
  const hang = (timeoutMs) =>
    kernel.call("hang", {}, { timeoutMs }).catch(({ message }) => expired.push(message));
  hang(Infinity);
  await Promise.all([hang(60), hang(10)]);
  expect(expired.sort()).toEqual([10, 60].map((ms) => `hang gave no answer within ${ms} ms.`));
  expect(await kernel.call("pid")).toBe(pid);
});

test("stopping fails a call that will not finish, and the next call starts afresh", async () => {
  const { driver, kernel: open } = scratch();
  driver("a", mortal, MORTAL);
  const kernel = await open({ limits: { graceMs: 20 } });
  const pid = await kernel.call("pid");
  const [hung, , next] = await Promise.allSettled([
    kernel.call("hang"),
    kernel.stop("a"),
    kernel.call("pid"),
  ]);
  expect(hung.reason.code).toBe("driver_stopped");
  expect(next.value).toEqual(expect.any(Number));
  expect(next.value).not.toBe(pid);
});

test.each([
  ["a function", {}, "export default ({ name }) => void setImmediate(() => console.log(name))"],
  ["a plain script", {}, "console.log('job')"],
  ["a shell script", { entry: "job.sh", interpreter: "system" }, "echo job"],
])("a oneshot that is %s runs to its end, once", async (_, manifest, source) => {
  const { driver, kernel: open } = scratch();
  driver("job", { mode: "oneshot", ...manifest }, source);
  const kernel = await open({ limits: { backoffMs: 1 } });
  await kernel.start("job");
  expect(state(kernel)).toBe("idle");
  expect(await printed(kernel, "job")).toBe("job");
  expect(await kernel.events.read({ kind: "driver_started" })).toHaveLength(1);
});

test("a oneshot that fails is reported, and not restarted", async () => {
  const { driver, kernel: open } = scratch();
  driver("job", { mode: "oneshot", entry: "a.sh", interpreter: "sh" }, "echo full >&2; exit 7");
  const kernel = await open({ limits: { backoffMs: 1 } });
  await expect(kernel.start("job")).rejects.toMatchObject({
    code: "oneshot_failed",
    message: "job exited with code 7:\nfull",
  });
  expect(state(kernel)).toBe("idle");
});

test("a oneshot with contracts lives for one call, and only a few live at once", async () => {
  let [alive, most, lives] = [0, 0, 0];
  const setup = ({ onStop }) => {
    const life = ++lives;
    most = Math.max(most, ++alive);
    onStop(() => alive--);
    return { life: () => life };
  };
  const dir = scratch().driver("b", { ...mortal, mode: "oneshot" }, MORTAL);
  const manifest = { name: "a", mode: "oneshot", provides: provides("life") };
  const kernel = await openKernel({ drivers: [{ manifest, setup }, dir] });
  const answers = await Promise.all(Array.from({ length: 30 }, () => kernel.call("life")));
  expect([new Set(answers).size, most]).toEqual([30, 8]);
  expect(await kernel.call("pid")).not.toBe(await kernel.call("pid"));
});
