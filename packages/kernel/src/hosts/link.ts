import type { Event, EventStore } from "../events/event.js";
import type { Contract } from "../scan/manifest.js";

/** A store that the kernels of several hosts open, and which carries calls between them. */
export interface SharedStore extends EventStore {
  join(options: Membership): Promise<Link>;
  /** Appends another log's events with their times, and counts those that it did not yet have. */
  copy(events: Event[]): Promise<number>;
}

export interface Membership {
  name: string;
  /** The silence after which the others may take this kernel for dead. */
  hostMs: number;
  /** The largest call or reply. */
  frameBytes: number;
}

/** One kernel's connection to the others. It moves calls, and decides nothing about them. */
export interface Link {
  readonly id: string;
  /** The live hosts that serve, this one included. It is the same array until they change. */
  hosts(): Host[];
  refresh(): Promise<void>;
  /** Rejects if the store is lost. When `signal` aborts, the host's does with the same code. */
  send(call: SentCall, to: Address, signal: AbortSignal): Promise<Outcome>;
  serve(server: Server): Promise<void>;
  /** Takes no more calls. Those in hand may still be answered. */
  withdraw(): Promise<void>;
  close(): Promise<void>;
}

export interface Host {
  /** Unlike its name, this is never shared or reused. */
  id: string;
  name: string;
  concurrency: number;
  offers: Announcement[];
}

export interface Announcement {
  /** The same on every host whose offer ranks the same, so that any of them can take a call. */
  lane: string;
  want: string;
  contract: Contract;
  driver: string;
  priority: number;
  unhealthy: string | undefined;
  restarting: boolean;
}

export interface Address {
  lane: string;
  /** Host ids: the only one that will do, and those that will not. */
  only?: string;
  avoid: string[];
}

export interface SentCall {
  id: string;
  want: string;
  driver: string;
  /** The names that the caller allows. A host that joined after it was queued checks for itself. */
  host?: string | string[];
  args: unknown;
  depth: number;
  timeoutMs: number;
}

export interface Outcome {
  /** The one that took the call, if any did. */
  host?: Pick<Host, "id" | "name">;
  reply: Reply;
}

/** An error without a `fate` is an answer. With one, the call may move to another provider. */
export type Reply =
  | { result: unknown }
  | {
      error: { code: string; message: string; data?: unknown };
      fate?: "undelivered" | "unanswered";
    };

export interface Server {
  concurrency: number;
  offers(): Announcement[];
  /** Never rejects. `onWait` says that the call no longer counts against `concurrency`. */
  answer(call: SentCall, signal: AbortSignal, onWait: () => void): Promise<Reply>;
}
