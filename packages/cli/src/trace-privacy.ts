import { pathToFileURL } from "node:url";
import type { Kernel } from "@efi/kernel";
import { CliError } from "./cli-error.js";

const day = 24 * 60 * 60 * 1000;

export async function loadRedact(file: string): Promise<(event: unknown) => unknown> {
  const { default: redact } = await import(pathToFileURL(file).href);
  if (typeof redact === "function") return redact;
  throw new CliError("invalid_config", `${file}: traces.redact needs a default export function.`);
}

/** Drops old traces now, and hourly for as long as a server stays up. Returns the way to stop. */
export async function keepRetention(events: Kernel["events"], days?: number): Promise<() => void> {
  if (days === undefined) return () => {};
  const prune = () => events.prune({ before: new Date(Date.now() - days * day) });
  await prune();
  const timer = setInterval(() => prune().catch(process.emitWarning), day / 24).unref();
  return () => clearInterval(timer);
}
