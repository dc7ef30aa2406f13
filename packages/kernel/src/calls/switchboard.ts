import type { Offer } from "../drivers/offer.js";
import type { Registry } from "../drivers/registry.js";
import type { EventLog, NewEvent } from "../events/event.js";
import type { SentCall } from "../hosts/link.js";
import { copyJson } from "../json.js";
import { KernelError, messageOf, toKernelError } from "../kernel-error.js";
import { type Limits, MAX_TIMEOUT_MS } from "../options.js";
import { assertRange } from "../versions.js";
import { within } from "../within.js";
import { Call } from "./call.js";
import { CallsInFlight } from "./calls-in-flight.js";
import { cancelled } from "./cancellation.js";
import { route } from "./route.js";
import type { CallOptions } from "./types.js";

const MAX_DEPTH = 32;
/** A kernel may serve its own call, so a served one is kept under the caller's id and a suffix. */
const SERVED = "@";

/** A driver that calls, and the call that it is handling. */
export interface Origin {
  driver: string;
  call: string | null;
}

/** Keeps the calls in flight. Each settles once, after its record and events are committed. */
export class Switchboard {
  readonly #active = new CallsInFlight();
  readonly #idPrefix = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  #count = 0;

  constructor(
    private readonly registry: Registry,
    private readonly log: EventLog,
    private readonly limits: Limits,
  ) {}

  async call(want: string, args: unknown, options: CallOptions, origin?: Origin): Promise<unknown> {
    const call = this.#begin(want, options, origin);
    let result: unknown;
    let error: KernelError | undefined;
    try {
      if (call.depth > MAX_DEPTH) {
        throw new KernelError("too_deep", `${want} is nested over ${MAX_DEPTH} calls deep.`);
      }
      const request = this.registry.requestFor(want, options, origin?.driver);
      const copy = copyJson(args === undefined ? {} : args, "invalid_args", "Arguments");
      result = await call.race(route(this.registry, call, copy, request));
    } catch (thrown) {
      error = toKernelError(thrown, "driver_error");
    }
    await this.#finish(call, error, this.#record(call, origin, error));
    if (error) throw error;
    return result;
  }

  /** Runs another kernel's call on one driver. Its record is left to that kernel. */
  async take(sent: SentCall, offer: Offer, signal: AbortSignal, onWait: () => void) {
    const { want, timeoutMs, depth, args } = sent;
    const id = `${sent.id}${SERVED}${++this.#count}`;
    const call = new Call(id, want, timeoutMs, undefined, undefined, { depth, onWait });
    signal.addEventListener("abort", () => call.cancel(toKernelError(signal.reason, "cancelled")));
    if (timeoutMs <= 0) call.expire();
    call.tried.push(offer.driver);
    this.#active.add(call);
    let result: unknown;
    try {
      result = await call.race(offer.invoke(call, args));
    } catch (error) {
      await this.#finish(call, error);
      throw error;
    }
    await this.#finish(call, undefined);
    return result;
  }

  /** Logs a driver's event. If that fails, so does the call that it belongs to. */
  emit(event: NewEvent): void {
    const write = this.log.append({ ...event, call: loggedId(event.call) });
    const call = this.#active.get(event.call);
    if (call) call.awaitWrite(write);
    else write.catch((error) => process.emitWarning(`An event was lost: ${messageOf(error)}`));
  }

  /** Gives the calls in flight a moment to finish, then cancels the rest. */
  async drain(): Promise<void> {
    const idle = this.#active.idle();
    if (await within(this.limits.graceMs, idle)) return;
    this.#active.cancelAll(new KernelError("closed", "The kernel was closed during the call."));
    await within(this.limits.graceMs, idle);
  }

  #begin(want: string, options: CallOptions, origin: Origin | undefined): Call {
    const parent = this.#active.get(origin?.call);
    if (origin?.call && parent?.tried.at(-1) !== origin.driver) throw cancelled();
    const { version, signal, timeoutMs = parent ? Infinity : this.limits.timeoutMs } = options;
    if (!(timeoutMs > 0)) {
      throw new KernelError("invalid_options", `timeoutMs must be above 0, not ${timeoutMs}.`);
    }
    assertRange(version);
    const id = `${this.#idPrefix}-${++this.#count}`;
    const call = new Call(id, want, Math.min(timeoutMs, MAX_TIMEOUT_MS), signal, parent);
    this.#active.add(call);
    return call;
  }

  /** The record has no error message, since a message may quote the arguments. */
  #record(call: Call, origin: Origin | undefined, error: KernelError | undefined) {
    return this.log.append({
      driver: "kernel",
      kind: error ? "call_failed" : "call_completed",
      call: call.id,
      data: {
        want: call.want,
        provider: call.tried.at(-1),
        host: call.host,
        moved_from: call.tried.length > 1 ? call.tried.slice(0, -1) : undefined,
        caller: origin?.driver,
        parent: loggedId(call.parent?.id),
        code: error?.code,
        duration_ms: Math.round(performance.now() - call.began),
      },
    });
  }

  #finish(call: Call, error: unknown, record = Promise.resolve()) {
    this.#active.delete(call);
    // Nested calls that are still running have no one left to answer to.
    if (error) call.cancel(cancelled(error));
    const committed = call.finish(record);
    return error ? committed.catch(() => {}) : committed;
  }
}

function loggedId(id: string | null | undefined): string | undefined {
  return id?.split(SERVED, 1)[0];
}
