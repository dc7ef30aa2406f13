import type { Readable, Writable } from "node:stream";
import { ChurnMap } from "../churn-map.js";
import { type Deferred, deferred } from "../deferred.js";
import { KernelError, toKernelError } from "../kernel-error.js";
import { type Frame, type Id, opensAsFrame, parseLine, toWire } from "./frame.js";
import { readLines } from "./lines.js";

/** How many frames of the largest size may wait for a peer that does not read. */
const BACKLOG_FRAMES = 4;
/** A burst goes out in parts of this size, so the peer starts work while the rest is prepared. */
const FLUSH_CHARACTERS = 2048;

export interface ConnectionOptions {
  input: Readable;
  output: Writable;
  frameBytes: number;
  /** Answers a request or takes a notification. */
  handle(method: string, params: unknown): unknown;
  /** The peer broke the protocol, and nothing more that it sends can be trusted. */
  onFault(error: KernelError): void;
  /** Sees each error that `handle` throws. */
  onThrow?(error: KernelError): void;
  onPrint?(line: string): void;
  /** Spots one of our own requests that the peer printed while debugging. */
  isEcho?(method: string): boolean;
}

/** Line-delimited JSON-RPC 2.0, in both directions. */
export class Connection {
  readonly #options: ConnectionOptions;
  readonly #pending = new ChurnMap<Id, Deferred<unknown>>();
  #lastId = 0;
  #unsent = "";
  #broken = false;
  #closed: unknown;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    // A write to a peer that has gone raises EPIPE. The owner learns of that when the peer closes.
    options.output.on("error", () => {});
    options.input.on("error", () => {});
    readLines(options.input, options.frameBytes, {
      line: (line) => this.#receive(line),
      overflow: (text) => {
        if (!opensAsFrame(text)) options.onPrint?.(text);
        else this.#fault("too_large", `sent a frame over ${options.frameBytes} bytes`);
      },
    });
  }

  get congested(): boolean {
    const { output, frameBytes } = this.#options;
    return output.writableLength > frameBytes * BACKLOG_FRAMES;
  }

  /** Throws at once if nothing was sent. `abandon` rejects the reply, and tells if it was due. */
  request(method: string, params?: unknown) {
    if (this.#closed) throw this.#closed;
    const id = ++this.#lastId;
    this.#send({ jsonrpc: "2.0", id, method, params });
    const answer = deferred<unknown>();
    this.#pending.set(id, answer);
    const abandon = (reason: unknown): boolean => {
      answer.reject(reason);
      return this.#pending.delete(id);
    };
    return { reply: answer.promise, abandon };
  }

  notify(method: string, params: unknown): void {
    this.#send({ jsonrpc: "2.0", method, params });
  }

  /** Writes what has gathered. Frames of one tick share a system call. */
  readonly flush = (): void => {
    const { output } = this.#options;
    if (this.#unsent && output.writable) output.write(this.#unsent);
    this.#unsent = "";
  };

  /** Fails every request that still waits, and each later one. */
  close(reason: unknown): void {
    this.#closed ??= reason;
    for (const { reject } of this.#pending.values()) reject(reason);
  }

  #send(message: object): void {
    const { frameBytes } = this.#options;
    const line = JSON.stringify(message);
    // A UTF-16 unit takes three bytes at most, so most frames need no count.
    if (line.length * 3 > frameBytes && Buffer.byteLength(line) > frameBytes) {
      const advice = "Pass a file's path instead, or raise limits.frameBytes.";
      throw new KernelError("too_large", `The message is over ${frameBytes} bytes. ${advice}`);
    }
    if (!this.#unsent) process.nextTick(this.flush);
    this.#unsent += `${line}\n`;
    if (this.#unsent.length >= FLUSH_CHARACTERS) this.flush();
  }

  #receive(line: string): void {
    const { onPrint, isEcho } = this.#options;
    const { printed, frame } = parseLine(line);
    if (frame?.type === "request" && isEcho?.(frame.method)) {
      onPrint?.(line);
      return;
    }
    if (printed) onPrint?.(printed);
    if (!frame || this.#broken) return;
    if (frame.type === "request") void this.#answer(frame);
    else if (frame.type !== "malformed") this.#settle(frame);
    else this.#fault("protocol_error", "sent a malformed or cut-off frame", line);
  }

  /** A reply may come after its request was given up, but never before it was made. */
  #settle(reply: Frame & { type: "result" | "error" }): void {
    const { id } = reply;
    if (typeof id !== "number" || !Number.isInteger(id) || id < 1 || id > this.#lastId) {
      this.#fault("protocol_error", "answered a request that was never made");
    }
    const waiting = this.#pending.get(id);
    this.#pending.delete(id);
    if (reply.type === "result") waiting?.resolve(reply.result);
    else waiting?.reject(reply.error);
  }

  async #answer({ id, method, params }: Frame & { type: "request" }): Promise<void> {
    try {
      const result = (await this.#options.handle(method, params)) ?? null;
      if (id !== undefined) this.#send({ jsonrpc: "2.0", id, result });
    } catch (thrown) {
      const error = toKernelError(thrown, "driver_error");
      this.#options.onThrow?.(error);
      if (id === undefined) this.#options.onPrint?.(`${method} was refused: ${error.message}`);
      else this.#sendError(id, error);
    }
  }

  #sendError(id: Id, error: KernelError): void {
    try {
      this.#send({ jsonrpc: "2.0", id, error: toWire(error) });
    } catch {
      // Its data is too large or is not JSON. The caller still needs an answer.
      const bare = new KernelError(error.code.slice(0, 100), error.message.slice(0, 200));
      this.#unsent += `${JSON.stringify({ jsonrpc: "2.0", id, error: toWire(bare) })}\n`;
      this.flush();
    }
  }

  #fault(code: string, what: string, evidence?: string): void {
    if (this.#broken) return;
    if (evidence) this.#options.onPrint?.(evidence);
    this.#broken = true;
    this.#options.onFault(new KernelError(code, what));
  }
}

export function unknownMethod(method: string): KernelError {
  return new KernelError("unknown_method", `There is no method ${method}.`);
}
