import type { AnyContracts, CallFunction, ContractInfo, ContractTypes } from "../calls/types.js";

export interface EmitOptions {
  subject?: string;
  audit?: boolean;
}

export type Emit = (kind: string, data?: unknown, options?: EmitOptions) => void;

/** Inside a handler, `emit` and `call` belong to that handler's call. */
export interface Context<
  Settings = Record<string, unknown>,
  Needs extends ContractTypes<Needs> = AnyContracts,
> {
  name: string;
  /** The folder of the manifest. */
  dir: string;
  settings: Settings;
  emit: Emit;
  call: CallFunction<Needs>;
  /** The contracts that this driver may call, each with the provider that would answer. */
  contracts(): Promise<ContractInfo[]>;
  /** Hooks run when the driver is stopped, the last one first. */
  onStop(hook: () => unknown): void;
}

export interface CallContext<Needs extends ContractTypes<Needs> = AnyContracts> {
  /** Aborts when the call is cancelled or its deadline passes. */
  readonly signal: AbortSignal;
  emit: Emit;
  call: CallFunction<Needs>;
}

export type Handlers<
  Provides extends ContractTypes<Provides>,
  Needs extends ContractTypes<Needs> = AnyContracts,
> = {
  [Want in keyof Provides]: (
    args: Provides[Want]["input"],
    call: CallContext<Needs>,
  ) => Provides[Want]["output"] | Promise<Provides[Want]["output"]>;
};

/** The type of a JavaScript driver's default export. */
export type Driver<
  Provides extends ContractTypes<Provides>,
  Needs extends ContractTypes<Needs> = AnyContracts,
  Settings = Record<string, unknown>,
> = (
  context: Context<Settings, Needs>,
) => Handlers<Provides, Needs> | Promise<Handlers<Provides, Needs>>;

/** Any driver's default export. A method's parameter is bivariant, which admits the typed ones. */
export type Setup = { setup(context: Context): unknown }["setup"];
