import type { Call } from "../calls/call.js";
import { KernelError, messageOf } from "../kernel-error.js";
import type { Limits } from "../options.js";
import { Connection } from "../protocol/connection.js";
import { kernelMethods } from "../protocol/kernel-methods.js";
import { within } from "../within.js";
import { type DriverProcess, spawnDriver } from "./driver-process.js";
import { hideSecrets } from "./environment.js";
import {
  type Ending,
  type Instance,
  type Port,
  type StartParams,
  Unanswered,
  Undelivered,
} from "./instance.js";
import { Output } from "./output.js";

const OUR_METHODS = new Set(["start", "call", "cancel", "stop"]);

export interface ChildOptions {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** Whether the command is our JavaScript host. */
  hosted: boolean;
  params: StartParams;
  port: Port;
  limits: Limits;
}

/** A driver in a process of its own, behind the protocol. */
export class Child implements Instance {
  open = false;
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  readonly #process: DriverProcess;
  readonly #connection: Connection;
  /** Why the kernel ended the process, if it did. */
  #verdict: KernelError | undefined;
  #leaving = false;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(private readonly options: ChildOptions) {
    const { command, env, hosted, params, port, limits } = options;
    const printed = new Output((data) => port.emit(null, "driver_output", data, {}));
    const methods = kernelMethods(port);
    this.#process = spawnDriver(command, env, hosted, printed);
    const { input, output, exited, closed } = this.#process;
    this.#connection = new Connection({
      input,
      output,
      frameBytes: limits.frameBytes,
      handle: (method, params) => {
        if (method !== "kernel.emit" && this.#connection.congested) {
          this.#kill("protocol_error", "keeps asking without reading the answers");
        }
        return methods.handle(method, params);
      },
      onFault: ({ code, message }) => this.#kill(code, message),
      onPrint: (line) => printed.print("stdout", line),
      isEcho: (method) => OUR_METHODS.has(method),
    });

    void exited.then(() => this.#leave());
    if (params.provides.length > 0) {
      input.once("end", () => this.#onPipeLost());
      output.once("error", () => this.#onPipeLost());
    }
    this.ended = closed.then(({ ok, how }) => {
      this.#leave();
      methods.hangUp();
      clearTimeout(this.#watchdog);
      const lastWords = ok || !printed.tail ? "" : `:\n${printed.tail}`;
      const cause = hideSecrets(Object.keys(env), this.#verdict?.message ?? how + lastWords);
      const code = this.#verdict?.code ?? "driver_crashed";
      this.#connection.close(new Unanswered(new KernelError(code, `${params.name} ${cause}`)));
      return { ok: ok && !this.#verdict, how: cause };
    });
    this.started = this.#start();
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  invoke(call: Call, args: unknown): Promise<unknown> {
    if (this.#connection.congested) {
      const message = `${this.options.params.name} is not reading its calls. Try again later.`;
      throw new Undelivered(new KernelError("overloaded", message));
    }
    const params = { call: call.id, want: call.want, timeoutMs: call.remainingMs, args };
    const { reply, abandon } = this.#connection.request("call", params);
    call.onCancel((reason) => abandon(reason) && this.#cancel(call, reason));
    return reply;
  }

  finish(): void {
    this.#leave();
    this.#process.hold(true);
    void this.#ask("stop")
      .catch(() => {})
      .then(() => this.options.hosted || this.#process.output.end());
  }

  /** Asks first, then sends SIGTERM to the whole group, then SIGKILL. */
  async stop(): Promise<void> {
    const { graceMs } = this.options.limits;
    this.#verdict ??= new KernelError("driver_stopped", "was stopped");
    if (!this.#leaving) this.finish();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      if (await within(graceMs, this.ended)) return;
      this.#process.signal(signal);
    }
    await this.ended;
  }

  async #start(): Promise<void> {
    const { params, limits } = this.options;
    // A oneshot without contracts does all its work here, and may never answer.
    const mustAnswer = params.mode === "service" || params.provides.length > 0;
    try {
      const ready = this.#ask("start", params);
      if (mustAnswer && !(await within(limits.startMs, ready))) {
        throw new Error(`it did not answer \`start\` within ${limits.startMs} ms`);
      }
      await ready;
      this.open = !this.#leaving;
      // An idle service does not keep a finished script alive. Its watcher ends it.
      if (this.open && params.mode === "service") this.#process.hold(false);
    } catch (error) {
      if (!(error instanceof Unanswered)) {
        this.#kill("start_failed", `failed to start: ${messageOf(error)}`);
      }
      throw new KernelError("start_failed", `${params.name} ${(await this.ended).how}`);
    }
  }

  async #ask(method: string, params?: unknown): Promise<unknown> {
    return this.#connection.request(method, params).reply;
  }

  /** The call may have left the driver stuck. Any output shows that it is not. */
  #cancel(call: Call, { code, message }: KernelError): void {
    this.#ask("cancel", { call: call.id, code, message }).catch(() => {});
    if (this.#watchdog) return;
    const { hangMs } = this.options.limits;
    this.#watchdog = setTimeout(() => {
      this.#kill("driver_crashed", `was killed after ${hangMs} ms without a sign of life`);
    }, hangMs).unref();
    this.#process.input.once("data", () => {
      clearTimeout(this.#watchdog);
      this.#watchdog = undefined;
    });
  }

  /** Pipes mostly close because the process is exiting, and its exit code says more. */
  async #onPipeLost(): Promise<void> {
    if (this.#leaving) return;
    this.#leave();
    const exits = await within(this.options.limits.graceMs, this.#process.exited);
    if (!exits) this.#kill("protocol_error", "closed its stdin or stdout, but kept running");
  }

  #kill(code: string, how: string): void {
    this.#verdict ??= new KernelError(code, how);
    this.#leave();
    this.#process.hold(true);
    this.#process.signal("SIGKILL");
  }

  #leave(): void {
    this.#leaving = true;
    this.open = false;
  }
}
