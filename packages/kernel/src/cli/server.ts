import { once } from "node:events";
import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { deferred } from "../deferred.js";
import { isUrl } from "../events/shared-store.js";
import { createKernel, type Kernel } from "../kernel.js";
import { KernelError, messageOf } from "../kernel-error.js";
import { Connection } from "../protocol/connection.js";
import { kernelMethods } from "../protocol/kernel-methods.js";
import { type Flags, readConfig } from "./config-file.js";
import { operationsOn } from "./operations.js";
import { connectToServer, SOCKET, SOCKET_DIR, SOCKET_FRAME_BYTES } from "./socket.js";

const HOUR_MS = 3_600_000;

/** Keeps a kernel behind the socket until `signal` aborts or a client shuts it down. */
export async function serve(flags: Flags, signal: AbortSignal, onReady: (kernel: Kernel) => void) {
  const { options, retentionDays, concurrency } = readConfig(flags);
  await clearSocket();
  const kernel = await createKernel(options);
  const stopping = deferred();
  const methods = new Map<string, (params: never) => unknown>(
    Object.entries({
      ...operationsOn(kernel),
      hello: () => ({ pid: process.pid, drivers: options.drivers, store: options.store }),
      shutDown: stopping.resolve,
    }),
  );
  const clients = new Set<Socket>();
  const server = createServer((socket) => {
    clients.add(socket.on("close", () => clients.delete(socket)));
    attend(socket, kernel, methods);
  });
  const retention = retentionDays ? keepPruned(kernel, retentionDays) : undefined;

  try {
    await once(server.listen(SOCKET), "listening");
    chmodSync(SOCKET, 0o600);
    if (isUrl(options.store)) await kernel.serve({ concurrency });
    signal.addEventListener("abort", () => stopping.resolve());
    onReady(kernel);
    if (!signal.aborted) await stopping.promise;
  } finally {
    clearInterval(retention);
    server.close();
    await kernel.close();
    // Answers to the last calls go out before the sockets close.
    setImmediate(() => {
      for (const socket of clients) socket.destroySoon();
    });
  }
}

/** The private folder guards the socket from the moment that it exists. */
async function clearSocket(): Promise<void> {
  if (process.platform === "win32") {
    const message = "`efi serve` needs a Unix socket. On Windows, run it under WSL.";
    throw new KernelError("unsupported", message);
  }
  const running = await connectToServer();
  if (running) {
    running.destroy();
    throw new KernelError("already_serving", "A server is up here already. `efi stop` ends it.");
  }
  mkdirSync(SOCKET_DIR, { recursive: true });
  chmodSync(SOCKET_DIR, 0o700);
  rmSync(SOCKET, { force: true });
}

function attend(socket: Socket, kernel: Kernel, methods: Map<string, (params: never) => unknown>) {
  const calls = kernelMethods({
    call: (_, want, args, options) => kernel.call(want, args, options),
    contracts: async () => kernel.contracts(),
    emit() {
      throw new KernelError("forbidden", "Only a driver can emit events.");
    },
  });
  new Connection({
    input: socket,
    output: socket,
    frameBytes: SOCKET_FRAME_BYTES,
    // Only the owner's own `efi` gets this far, and a wrong parameter fails just that request.
    handle: (method, params) =>
      methods.has(method) ? methods.get(method)?.(params as never) : calls.handle(method, params),
    onFault: () => socket.destroy(),
  });
  socket.on("close", calls.hangUp);
}

function keepPruned(kernel: Kernel, days: number): NodeJS.Timeout {
  const prune = () =>
    kernel.events
      .prune({ before: new Date(Date.now() - days * 24 * HOUR_MS) })
      .catch((error) => process.emitWarning(messageOf(error)));
  void prune();
  return setInterval(prune, HOUR_MS);
}
