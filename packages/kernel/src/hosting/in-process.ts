import type { Call } from "../calls/call.js";
import { Cancellation } from "../calls/cancellation.js";
import { deferred } from "../deferred.js";
import { KernelError, messageOf } from "../kernel-error.js";
import type { Limits } from "../options.js";
import { within } from "../within.js";
import type { Setup } from "./context.js";
import type { Ending, Instance, Port, StartParams } from "./instance.js";
import { type LoadedDriver, loadDriver } from "./load-driver.js";

export function startInProcess(
  entry: string | Setup,
  params: StartParams,
  port: Port,
  limits: Limits,
): Instance {
  const ended = deferred<Ending>();
  const life = new Cancellation();
  let driver: LoadedDriver | undefined;
  let stopping: Promise<void> | undefined;

  async function start(): Promise<void> {
    const loading = loadDriver(entry, params, port);
    try {
      const unlimited = params.mode === "oneshot";
      if (!unlimited && !(await within(limits.startMs, life.race(loading)))) {
        throw new Error(`it was not ready within ${limits.startMs} ms`);
      }
      driver = await life.race(loading);
    } catch (cause) {
      // It may still come up later, and must then let go of what it holds.
      loading.then((late) => late.stop()).catch(() => {});
      const how = `failed to start: ${messageOf(cause)}`;
      ended.resolve({ ok: false, how });
      throw new KernelError("start_failed", `${params.name} ${how}`, { cause });
    }
  }

  function stop(): Promise<void> {
    stopping ??= within(limits.graceMs, driver?.stop() ?? Promise.resolve()).then(() => {
      life.cancel(new KernelError("driver_stopped", `${params.name} was stopped.`));
      ended.resolve({ ok: driver !== undefined, how: "was stopped" });
    });
    return stopping;
  }

  return {
    get open() {
      return driver !== undefined && !stopping;
    },
    started: start(),
    ended: ended.promise,
    async invoke(call: Call, args: unknown) {
      const release = life.onCancel((reason) => call.cancel(reason));
      try {
        return await call.race(Promise.resolve(driver?.handle(call.id, call.want, args, call)));
      } finally {
        release();
      }
    },
    finish: () => void stop(),
    stop,
  };
}
