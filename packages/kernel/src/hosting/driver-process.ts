import type { IOType } from "node:child_process";
import { Socket } from "node:net";
import { deferred } from "../deferred.js";
import type { Ending } from "./instance.js";
import type { Output } from "./output.js";
import { spawnGroup } from "./process-group.js";

/** How long the pipes may stay open after an exit. Only a process that left the group holds them. */
const LINGER_MS = 500;

export interface DriverProcess {
  pid: number | undefined;
  input: Socket;
  output: Socket;
  exited: Promise<void>;
  /** Resolves after the exit, once everything that the process wrote has been read. */
  closed: Promise<Ending>;
  signal(name: "SIGTERM" | "SIGKILL"): void;
  /** Whether the process keeps the kernel's own alive. */
  hold(held: boolean): void;
}

/** Starts a process with the protocol on descriptor 3 if it is `hosted`, and else on stdio. */
export function spawnDriver(
  command: string[],
  env: NodeJS.ProcessEnv,
  hosted: boolean,
  printed: Output,
): DriverProcess {
  const stdio: IOType[] = hosted
    ? ["ignore", "pipe", "pipe", "overlapped"]
    : ["pipe", "pipe", "pipe", "ignore"];
  const { child, signal } = spawnGroup(command, env, stdio);
  const exited = deferred();
  const closed = deferred<Ending>();
  child.on("error", (error) =>
    closed.resolve({ ok: false, how: `could not run: ${error.message}` }),
  );

  // A child that could not be given its pipes, as when descriptors run out, has none.
  const pipes = [0, 1, 2, 3, 4].map((fd) => child.stdio?.[fd]);
  const sockets = pipes.filter((pipe) => pipe instanceof Socket);
  const pipe = (fd: number) => (pipes[fd] instanceof Socket ? pipes[fd] : new Socket());
  printed.read(pipe(2), "stderr");
  if (hosted) printed.read(pipe(1), "stdout");

  function hold(held: boolean): void {
    for (const handle of [child, ...sockets]) handle[held ? "ref" : "unref"]();
  }

  child.once("exit", () => {
    hold(true);
    exited.resolve();
    const cut = () => {
      for (const socket of sockets) socket.destroy();
    };
    // `setImmediate` lets a stalled event loop read what is waiting first.
    const linger = setTimeout(() => setImmediate(cut), LINGER_MS);
    child.once("close", () => clearTimeout(linger));
  });
  child.once("close", (code, signalName) => {
    const how = signalName ? `was killed by ${signalName}` : `exited with code ${code}`;
    closed.resolve({ ok: code === 0, how });
  });

  return {
    pid: child.pid,
    input: pipe(hosted ? 3 : 1),
    output: pipe(hosted ? 3 : 0),
    exited: exited.promise,
    closed: closed.promise,
    signal,
    hold,
  };
}
