import { isRecord } from "./is-record.js";

/** Every failure of the kernel or of a driver. `code` is stable; docs/kernel.md lists them. */
export class KernelError extends Error {
  override readonly name = "KernelError";
  readonly code: string;
  readonly data: unknown;

  constructor(code: string, message: string, details: { data?: unknown; cause?: unknown } = {}) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.data = details.data;
  }
}

export function messageOf(thrown: unknown): string {
  return isRecord(thrown) && typeof thrown.message === "string" ? thrown.message : String(thrown);
}

/** Keeps the `code`, `message` and `data` of whatever was thrown. */
export function toKernelError(thrown: unknown, fallbackCode: string): KernelError {
  if (thrown instanceof KernelError) return thrown;
  const { code, data } = isRecord(thrown) ? thrown : {};
  return new KernelError(typeof code === "string" ? code : fallbackCode, messageOf(thrown), {
    data,
    cause: thrown,
  });
}
