import { AsyncLocalStorage } from "node:async_hooks";
import { pathToFileURL } from "node:url";
import type { Cancellation } from "../calls/cancellation.js";
import type { CallOptions } from "../calls/types.js";
import { type Deferred, deferred } from "../deferred.js";
import { isRecord } from "../is-record.js";
import { copyJson } from "../json.js";
import { KernelError, messageOf, toKernelError } from "../kernel-error.js";
import type { CallContext, EmitOptions, Setup } from "./context.js";
import type { Port, StartParams } from "./instance.js";

interface Scope {
  port: Port;
  id: string;
  cancellation: Cancellation;
  done: boolean;
}

export interface LoadedDriver {
  handle(id: string, want: string, args: unknown, cancellation: Cancellation): Promise<unknown>;
  /** Waits for the running handlers, then runs the `onStop` hooks. */
  stop(): Promise<void>;
}

const scopes = new AsyncLocalStorage<Scope>();

/** Sets a JavaScript driver up. It behaves the same in its own process, in ours and in a test. */
export async function loadDriver(
  entry: string | Setup,
  { name, mode, dir, settings, provides }: StartParams,
  port: Port,
): Promise<LoadedDriver> {
  const stopHooks: (() => unknown)[] = [];
  const current = () => {
    const scope = scopes.getStore();
    return scope?.port === port ? scope : undefined;
  };

  const setup = typeof entry === "string" ? await importSetup(entry) : entry;
  if (!setup && (mode === "service" || provides.length > 0)) {
    throw new Error(`${entry} must export by default a function that returns the handlers`);
  }
  const handlers: unknown = await setup?.({
    name,
    dir,
    settings,
    ...verbs(port, current),
    contracts: () => port.contracts(),
    onStop: (hook: () => unknown) => void stopHooks.unshift(hook),
  });
  const table = new Map(provides.map((want) => [want, handlerFor(handlers, want)]));

  let running = 0;
  let idle: Deferred<void> | undefined;
  return {
    async handle(id, want, args, cancellation) {
      const scope: Scope = { port, id, cancellation, done: false };
      const { emit, call } = verbs(port, () => scope);
      const context: CallContext = {
        emit,
        call,
        get signal() {
          return cancellation.signal;
        },
      };
      running++;
      try {
        const result = await scopes.run(scope, table.get(want) ?? refuse, args, context);
        return copyJson(result, "invalid_result", "A result");
      } catch (thrown) {
        throw toKernelError(thrown, "driver_error");
      } finally {
        scope.done = true;
        if (--running === 0) idle?.resolve();
      }
    },
    async stop() {
      idle ??= deferred();
      if (running > 0) await idle.promise;
      for (const hook of stopHooks.splice(0)) {
        try {
          await hook();
        } catch (error) {
          const text = `An onStop hook failed: ${messageOf(error)}`;
          port.emit(null, "driver_output", { stream: "stderr", text }, {});
        }
      }
    },
  };
}

/** A CommonJS module's default export is its whole `exports`, where compilers put `default`. */
async function importSetup(entry: string) {
  const { default: exported } = await import(pathToFileURL(entry).href);
  return [exported, exported?.default].find((value) => typeof value === "function");
}

function verbs(port: Port, current: () => Scope | undefined) {
  // A timer that a handler set keeps its scope, but what it does later is no part of that call.
  const live = () => {
    const scope = current();
    return scope?.done ? undefined : scope;
  };
  return {
    emit(kind: string, data?: unknown, { subject, audit }: EmitOptions = {}): void {
      if (typeof kind !== "string" || kind === "") {
        throw new KernelError("invalid_event", "An event's kind must be a non-empty string.");
      }
      const copy = copyJson(data, "invalid_event", `The data of event ${kind}`);
      port.emit(live()?.id ?? null, kind, copy, { subject, audit });
    },
    async call(want: string, args: unknown = {}, options: CallOptions = {}): Promise<unknown> {
      const scope = live();
      if (scope?.cancellation.reason) throw scope.cancellation.reason;
      return port.call(scope?.id ?? null, want, args, options);
    },
  };
}

function handlerFor(
  handlers: unknown,
  want: string,
): (args: unknown, call: CallContext) => unknown {
  const handler = isRecord(handlers) ? handlers[want] : undefined;
  if (typeof handler === "function") return handler.bind(handlers);
  throw new Error(`its manifest provides ${want}, but it returned no handler of that name`);
}

function refuse(): never {
  throw new KernelError("no_provider", "The driver does not provide that contract.");
}
