import { text as readText } from "node:stream/consumers";
import type { Command } from "commander";
import type { Explanation } from "../calls/arbitrate.js";
import type { DriverInfo } from "../drivers/inspect.js";
import type { HostInfo } from "../hosts/peers.js";
import { KernelError, messageOf } from "../kernel-error.js";
import { withSession, withView } from "./session.js";
import { SOCKET } from "./socket.js";
import { type GlobalOptions, interruption, print, say, table, wholeNumber } from "./terminal.js";

export function addDriverCommands(program: Command): void {
  const flags = () => program.opts<GlobalOptions>();
  const choosing = (command: Command) =>
    command
      .option("--version <range>", "only providers in this semver range")
      .option("--driver <name>", "only this driver")
      .option("--host <name>", "only this host");

  program
    .command("list")
    .description("show the drivers, any problems with them, and the hosts that serve")
    .action(async () => {
      const found = await withView(flags(), (session) => session.list(null));
      await print(flags(), found, () => renderList(found));
      if (!flags().json) for (const { message } of found.problems) say(`Problem: ${message}`);
    });

  choosing(program.command("explain <contract>"))
    .description("show who would take a call, and why the others would not")
    .action(async (want: string, options) => {
      const result = await withView(flags(), (session) => session.explain({ want, ...options }));
      await print(flags(), result, () => renderExplanation(result));
      if (!result.chosen) process.exitCode = 1;
    });

  choosing(program.command("call <contract> [json]"))
    .description("make a call; the arguments are JSON, or - to read them from stdin")
    .option("--timeout <ms>", "the deadline", wholeNumber)
    .action(async (want: string, json = "{}", { timeout, ...choice } = {}) => {
      const args = parseArguments(json === "-" ? await readText(process.stdin) : json);
      const options = { ...choice, timeoutMs: timeout, signal: interruption() };
      const result = await withSession(flags(), (session) => session.call(want, args, options));
      await print(flags(), result, () => JSON.stringify(result, null, 2));
    });

  program
    .command("start <driver>")
    .description("run a oneshot to its end, or start a service in `efi serve`")
    .action(async (name: string) => {
      const driver = await withSession(flags(), async (session) => {
        if (!session.server) {
          const { drivers } = await session.list(null);
          const found = drivers.find((driver) => driver.name === name);
          if (found?.mode === "service" && !found.reason) throw noServer();
        }
        return session.start(name);
      });
      const outcome = driver?.mode === "oneshot" ? "ran to its end" : "is running";
      await print(flags(), driver, () => `${name} ${outcome}. See \`efi logs ${name}\`.`);
    });

  program
    .command("stop [driver]")
    .description("stop a driver until its next call or, with no name, the server")
    .action((name: string | undefined) =>
      withView(flags(), async ({ server, stop }) => {
        if (!server) throw noServer();
        const stopped = name ? await stop(name) : await server.shutDown();
        await print(
          flags(),
          stopped ?? { pid: server.pid },
          () => `Stopped ${name ?? "the server"}.`,
        );
      }),
    );

  program
    .command("serve")
    .description("keep drivers warm for the other commands and hosts, until stopped")
    .option("--host <name>", "its name among the hosts of a shared store")
    .option("--concurrency <calls>", "how many of their calls it takes at once", wholeNumber)
    .action(async (options) => {
      const { serve } = await import("./server.js");
      await serve({ ...flags(), ...options }, interruption(), (kernel) => {
        for (const { message } of kernel.problems()) say(`Problem: ${message}`);
        const host = kernel.hosts().find(({ name }) => name === kernel.host)?.name;
        const status = { socket: SOCKET, pid: process.pid, drivers: kernel.drivers().length, host };
        const where = host ? `${SOCKET}, and to other hosts as ${host}` : SOCKET;
        void print(flags(), status, () => `Serving on ${where}. Ctrl-C or \`efi stop\` ends it.`);
      });
    });
}

function noServer(): KernelError {
  const message = "No server is up here, and services outlast a command only in one.";
  return new KernelError("no_server", `${message} Run \`efi serve\` first, or just \`efi call\`.`);
}

function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const message = `The arguments are not JSON: ${messageOf(error)}. Write them as '{"a": 1}'.`;
    throw new KernelError("usage", message);
  }
}

function renderList({ drivers, hosts }: { drivers: DriverInfo[]; hosts: HostInfo[] }): string {
  if (hosts.length === 0) return renderDrivers(drivers);
  const rows = hosts.map((host) => [host.name, String(host.concurrency), host.provides.join(" ")]);
  const served = table([["HOST", "CONCURRENCY", "PROVIDES"], ...rows]);
  return drivers.length === 0 ? served : `${renderDrivers(drivers)}\n\n${served}`;
}

function renderDrivers(drivers: DriverInfo[]): string {
  if (drivers.length === 0) return "No drivers. Put them in ./drivers, or pass --drivers <path>.";
  const rows = drivers.map(({ name, mode, state, provides }) => {
    const contracts = Object.entries(provides).map(([want, version]) => `${want}@${version}`);
    return [name, mode, state, contracts.join(" ")];
  });
  const failures = drivers.flatMap(({ state, reason }) => (state === "failed" ? [reason] : []));
  return [table([["DRIVER", "MODE", "STATE", "PROVIDES"], ...rows]), ...failures].join("\n");
}

function renderExplanation({ want, chosen, losers }: Explanation): string {
  const on = (hosts?: string) => (hosts ? ` on ${hosts}` : "");
  const lost = losers.map(
    ({ driver, version, host, reason }) => `  not ${driver} ${version}${on(host)}: ${reason}`,
  );
  const head = chosen
    ? `${want}: ${chosen.driver} ${chosen.version}${on(chosen.hosts?.join(", "))}`
    : `No driver can take ${want}.`;
  return [head, ...lost].join("\n");
}
