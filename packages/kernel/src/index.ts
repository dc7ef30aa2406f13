export type { Explanation } from "./calls/arbitrate.js";
export type { CallOptions, ContractInfo } from "./calls/types.js";
export type { DriverInfo } from "./drivers/inspect.js";
export type * from "./events/event.js";
export type { CallContext, Context, Driver } from "./hosting/context.js";
export { createKernel, type Kernel } from "./kernel.js";
export { KernelError } from "./kernel-error.js";
export type { KernelOptions } from "./options.js";
export type { InlineDriver, Problem } from "./scan/scan.js";
