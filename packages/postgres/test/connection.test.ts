import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { createKernel } from "@efi/kernel";
import { expect, onTestFinished, test } from "vitest";
import { blocker, efi, failure, inline, openHost, openKernel } from "./hosts.js";
import { relayTo } from "./relay.js";
import { onPostgres, scratchDir } from "./stores.js";

test.each([
  "postgres://me:hunter2/x@127.0.0.1/db",
  "postgres://me:12/hunter2@127.0.0.1/db",
  "postgres://me:12?hunter2@127.0.0.1/db",
  "postgres://me:12#hunter2@127.0.0.1/db",
  "postgres://me:hunter2/db",
  "postgres://me@127.0.0.1/db&password=hunter2",
  "postgres:/me:hunter2@127.0.0.1/db",
  "postgress://me:hunter2@127.0.0.1/db",
  "jdbc:postgresql://127.0.0.1/db?password=hunter2",
  "host=127.0.0.1 user=me password=hunter2",
])("the malformed %s is refused, and not repeated", async (store) => {
  const cwd = scratchDir();
  const { code, stdout, stderr } = await efi(["--store", store, "call", "x"], { cwd });
  expect({ code, stdout, files: readdirSync(cwd) }).toEqual({ code: 1, stdout: "", files: [] });
  expect(stderr).toMatch(/postgres:\/\/user.*\(invalid_options\)/);
  expect(stderr).not.toMatch("hunter2");
});

test("a broken efi.config.json is not quoted where it may hold a password", async () => {
  const cwd = scratchDir();
  writeFileSync(join(cwd, "efi.config.json"), '{"store": "postgres://me:pw1@h", "host": x}');
  const { stderr } = await efi(["list"], { cwd });
  expect(stderr).toMatch(
    "efi.config.json: cannot be read as JSON in UTF-8: Unexpected token 'x' (",
  );
});

onPostgres((server) => {
  test("a wrong password, database or port is named, with no password in the error", async () => {
    const url = await server.createDatabase();
    const { password, port } = new URL(url);
    const errorOf = async (store) => inspect(await failure(createKernel({ store })), { depth: 9 });
    const errors = [
      await errorOf(url.replace(password, `${password}x`)),
      await errorOf(`${url}x?password=${password}`),
    ];
    await server.stop();
    errors.push(await errorOf(url));
    await server.start();

    expect(errors[0]).toMatch(
      `Cannot use postgres://efi@127.0.0.1:${port}/scratch1: password auth`,
    );
    expect(errors[1]).toMatch('database "scratch1x" does not exist');
    expect(errors[2]).toMatch("ECONNREFUSED");
    for (const error of errors) expect(error).toMatch("connection_failed");
    expect(errors.join()).not.toMatch(password);
  });

  test("a call in hand outlasts a restart of the database", async () => {
    const store = await server.createDatabase();
    const { calls, handler } = blocker();
    const limits = { reconnectMs: 60_000 };
    await openHost({ store, limits, drivers: [inline("d", { x: handler })] });
    const call = (await openKernel({ store, limits })).call("x");
    await expect.poll(() => calls.length).toBe(1);
    await server.stop();
    calls[0].release("done");
    await server.start();
    expect(await call).toBe("done");
    expect(calls).toHaveLength(1);
  });

  test.each(["stopped", "silent"])(
    "calls fail while the database is %s, and then work again",
    async (how) => {
      const store = await server.createDatabase();
      const relay = await relayTo(store);
      const { calls, handler } = blocker();
      await openHost({ store, drivers: [inline("d", { wait: handler, now: () => "back" })] });
      const kernel = await openKernel({ store: relay.url, limits: { reconnectMs: 2000 } });
      const held = failure(kernel.call("wait"));
      await expect.poll(() => calls.length).toBe(1);

      if (how === "stopped") await server.stop();
      else relay.isSilent = true;
      const errors = await Promise.all([
        held,
        failure(kernel.call("now")),
        failure(kernel.events.read()),
      ]);
      if (how === "stopped") await server.start();
      else relay.isSilent = false;

      for (const error of errors) {
        expect(error).toMatchObject({
          code: "connection_failed",
          message: expect.stringMatching("^Lost the connection to postgres://efi@"),
        });
      }
      await expect.poll(() => kernel.call("now")).toBe("back");
      await expect.poll(() => calls[0].signal.aborted).toBe(true);
    },
  );

  test("a host that is closed while the database is silent lets its process end", async () => {
    const relay = await relayTo(await server.createDatabase());
    const program = `
      import { createKernel } from "@efi/kernel";
      const kernel = await createKernel({ store: "${relay.url}", limits: { reconnectMs: 2000 } });
      await kernel.serve();
      await kernel.events.read();
      process.once("SIGTERM", () => kernel.close());
      console.log("serving");`;
    const host = spawn(process.execPath, ["--input-type=module", "--eval", program]);
    onTestFinished(() => void host.kill("SIGKILL"));
    await once(host.stdout, "data");
    relay.isSilent = true;
    host.kill("SIGTERM");
    expect(await once(host, "exit")).toEqual([0, null]);
  });

  test.each([
    ["an event", /"kind":"ran"/],
    ["a call", /"lane":/],
    ["a claim", /SET host = /],
    ["a reply", /"reply":/],
  ])("%s that is committed, though the answer is lost, happens once", async (_, statement) => {
    const relay = await relayTo(await server.createDatabase());
    const x = (_, { emit }) => emit("ran") ?? "once";
    const kernel = await openHost({ store: relay.url, drivers: [inline("d", { x })] });
    relay.cutAfter = statement;

    expect(await kernel.call("x")).toBe("once");
    expect(relay.cutAfter).toBeUndefined();
    expect((await kernel.events.read()).map(({ kind }) => kind)).toEqual(["ran", "call_completed"]);
  });
});
