// The program that runs a JavaScript driver in a process of its own. It speaks the protocol on
// descriptor 3, so nothing that the driver or its dependencies print can reach the kernel's parser.
import { Socket } from "node:net";
import type { ContractInfo } from "../calls/types.js";
import { KernelError } from "../kernel-error.js";
import { Connection, unknownMethod } from "../protocol/connection.js";
import { Cancellable, callKernel } from "../protocol/remote-calls.js";
import type { Port, StartParams } from "./instance.js";
import { type LoadedDriver, loadDriver } from "./load-driver.js";

const [entry = "", frameBytes] = process.argv.splice(2);
const channel = new Socket({ fd: 3 });
const calls = new Cancellable();
let driver: LoadedDriver | undefined;
let mode: StartParams["mode"] = "service";

const port: Port = {
  emit: (call, kind, data, options) =>
    connection.notify("kernel.emit", { call, kind, data, ...options }),
  call: (...call) => callKernel(connection, ...call),
  contracts: () => connection.request("kernel.contracts").reply as Promise<ContractInfo[]>,
};

const methods: Record<string, (params: never) => unknown> = {
  async start(params: StartParams) {
    mode = params.mode;
    driver = await loadDriver(entry, params, port).catch((error) => {
      console.error(error);
      throw error;
    });
  },
  call: ({ call, want, args }: { call: string; want: string; args: unknown }) =>
    calls.run(call, (cancellation) => driver?.handle(call, want, args, cancellation)),
  cancel: ({ call, code, message }: { call: string; code: string; message: string }) =>
    calls.cancel(call, new KernelError(code, message)),
  async stop() {
    await driver?.stop();
    // A oneshot ends as any script does, when it has nothing left to do.
    if (mode === "oneshot") channel.unref();
    else setImmediate(exitOnceFlushed);
  },
};

function exitOnceFlushed(): void {
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

const connection: Connection = new Connection({
  input: channel,
  output: channel,
  frameBytes: Number(frameBytes),
  handle(method, params) {
    const run = methods[method];
    if (!run) throw unknownMethod(method);
    // The kernel is the only sender, so its parameters need no check.
    return run(params as never);
  },
  // An error without a code is a bug, and the log is the place for its stack.
  onThrow: ({ code, cause }) =>
    code === "driver_error" && cause instanceof Error && console.error(cause.stack),
  onFault: () => process.exit(1),
});

channel.on("close", () => process.exit(1));
process.on("exit", connection.flush);
