import type { Call } from "../calls/call.js";
import type { CallOptions, ContractInfo } from "../calls/types.js";
import type { KernelError } from "../kernel-error.js";
import type { Manifest } from "../scan/manifest.js";
import type { EmitOptions } from "./context.js";

/** What a driver may ask of its kernel. `call` is the id of the call that it is handling. */
export interface Port {
  emit(call: string | null, kind: string, data: unknown, options: EmitOptions): void;
  call(call: string | null, want: string, args: unknown, options: CallOptions): Promise<unknown>;
  contracts(): Promise<ContractInfo[]>;
}

/** The parameters of the protocol's `start`. */
export interface StartParams {
  efi: 1;
  name: string;
  mode: Manifest["mode"];
  dir: string;
  settings: object;
  provides: string[];
}

/** One life of a driver, in this process or in its own. */
export interface Instance {
  readonly pid?: number | undefined;
  /** Whether it has started and can take a call now. */
  readonly open: boolean;
  /** Rejects only once the instance has ended. */
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  invoke(call: Call, args: unknown): Promise<unknown>;
  /** Lets a oneshot come to its own end. */
  finish(): void;
  stop(): Promise<void>;
}

export interface Ending {
  ok: boolean;
  /** Reads on from the driver's name: "exited with code 1". */
  how: string;
}

/** The call never reached the driver. */
export class Undelivered {
  constructor(readonly reason: KernelError) {}
}

/** The driver ended while it had the call, which may or may not have run. */
export class Unanswered {
  constructor(readonly reason: KernelError) {}
}
