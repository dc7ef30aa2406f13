/** Types calls by contract: `{ "math.add": { input: { a: number }; output: { sum: number } } }`. */
export type ContractTypes<C> = { [Want in keyof C]: { input: unknown; output: unknown } };
export type AnyContracts = Record<string, { input: unknown; output: unknown }>;

export interface CallOptions {
  /** A semver range. */
  version?: string;
  /** Only this driver will do. */
  driver?: string;
  /** Only this host will do, or only these. */
  host?: string | string[];
  timeoutMs?: number;
  signal?: AbortSignal;
}

export type CallFunction<C extends ContractTypes<C> = AnyContracts> = <
  Want extends keyof C & string,
>(
  want: Want,
  ...rest: Record<string, never> extends C[Want]["input"]
    ? [args?: C[Want]["input"], options?: CallOptions]
    : [args: C[Want]["input"], options?: CallOptions]
) => Promise<C[Want]["output"]>;

export interface ContractInfo {
  want: string;
  version: string;
  description: string;
  input: Record<string, unknown> | boolean;
  output: Record<string, unknown> | boolean;
  readOnly: boolean;
  idempotent: boolean;
  driver: string;
}
