import type { SharedStore } from "../hosts/link.js";
import { KernelError } from "../kernel-error.js";

export const RECONNECT_MS = 10_000;

/** Loaded by name when it is needed, so that those who use SQLite need not install it. */
const PACKAGE = "@efi/postgres";

export type OpenSharedStore = (url: string, limits: { reconnectMs: number }) => SharedStore;

/** A mistyped URL counts too, or its password would become the name of a folder. */
export function isUrl(store: unknown): store is `${string}:${string}` {
  return typeof store === "string" && /\w\w:\/\/|^\s*postgres(ql)?:|\bpassword=/i.test(store);
}

export async function openSharedStore(url: string, limits = { reconnectMs: RECONNECT_MS }) {
  if (!/^\s*postgres(ql)?:\/\//i.test(url)) {
    const message = "The store's URL must look like postgres://user@host:5432/database.";
    throw new KernelError("invalid_options", message);
  }
  const { openStore }: { openStore: OpenSharedStore } = await import(PACKAGE).catch((cause) => {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = `The store is a PostgreSQL URL, which needs the package ${PACKAGE}.`;
    throw new KernelError("invalid_options", `${message} Install it beside @efi/kernel.`, {
      cause,
    });
  });
  return openStore(url.trim(), limits);
}
