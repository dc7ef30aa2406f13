import { resolve } from "node:path";
import { deferred } from "../deferred.js";
import { isUrl } from "../events/shared-store.js";
import { KernelError } from "../kernel-error.js";
import { Connection } from "../protocol/connection.js";
import { callKernel } from "../protocol/remote-calls.js";
import type { Flags } from "./config-file.js";
import type { Session } from "./operations.js";
import { connectToServer, SOCKET_FRAME_BYTES } from "./socket.js";

/** A session with the kernel of `efi serve`, if one is up in this folder. */
export async function joinServer(flags: Flags): Promise<Session | undefined> {
  const socket = await connectToServer();
  if (!socket) return undefined;
  const connection = new Connection({
    input: socket,
    output: socket,
    frameBytes: SOCKET_FRAME_BYTES,
    handle() {},
    onFault: () => socket.destroy(),
  });
  const closed = deferred();
  socket.on("close", () => {
    connection.close(new KernelError("closed", "The server stopped before it answered."));
    closed.resolve();
  });
  // The server runs the same `operationsOn`, whose types `Session` repeats.
  const remote =
    <T>(method: string) =>
    async (params?: unknown) =>
      connection.request(method, params).reply as Promise<T>;

  const { pid, drivers, store } = await remote<{ pid: number; drivers: string[]; store: string }>(
    "hello",
  )();
  const paths = (sources: string[]) => sources.map((source) => resolve(source)).join("\0");
  if (paths([...(flags.drivers ?? drivers), flags.store ?? store]) !== paths([...drivers, store])) {
    socket.destroy();
    const log = isUrl(store) ? "a shared store" : `the store ${store}`;
    const message = `The server here uses the drivers ${drivers.join(", ")} and ${log}.`;
    throw new KernelError("already_serving", `${message} Drop the options, or run \`efi stop\`.`);
  }

  async function shutDown(): Promise<void> {
    connection.notify("shutDown", null);
    await closed.promise;
  }

  return {
    server: { pid, store, shutDown },
    list: remote("list"),
    explain: remote("explain"),
    start: remote("start"),
    stop: remote("stop"),
    read: remote("read"),
    prune: remote("prune"),
    call: (want, ...[args = {}, options = {}]) => callKernel(connection, null, want, args, options),
    close: async () => void socket.destroy(),
  };
}
