import { hostname } from "node:os";
import { z } from "zod";
import type { EventStore, Redact } from "./events/event.js";
import { RECONNECT_MS } from "./events/shared-store.js";
import { isRecord } from "./is-record.js";
import type { InlineDriver } from "./scan/scan.js";

/** The longest delay that Node's timers take. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;

const limit = (fallback: number) => z.int().positive().max(MAX_TIMEOUT_MS).default(fallback);

const limitsSchema = z.strictObject({
  timeoutMs: limit(30 * 60_000),
  startMs: limit(30_000),
  graceMs: limit(2000),
  hangMs: limit(30_000),
  backoffMs: limit(100),
  stableMs: limit(60_000),
  crashes: limit(5),
  pendingCalls: limit(10_000),
  frameBytes: limit(64 * 2 ** 20),
  hostMs: limit(5000),
  reconnectMs: limit(RECONNECT_MS),
});

export const driverConfigSchema = z.strictObject({
  settings: z.custom<object>(isRecord, "expected an object").default(() => ({})),
  env: z.array(z.string()).default([]),
  grants: z.array(z.string()).default([]),
  inProcess: z.boolean().default(false),
});

const isSource = (value: unknown) =>
  typeof value === "string" || (isRecord(value) && typeof value.setup === "function");
const isStore = (value: unknown) =>
  typeof value === "string" ? value !== "" : isRecord(value) && typeof value.append === "function";

export const optionsSchema = z.strictObject({
  drivers: z
    .array(z.custom<string | InlineDriver>(isSource, "expected a path or { manifest, setup }"))
    .default([]),
  config: z.record(z.string(), driverConfigSchema).default({}),
  pins: z.record(z.string(), z.string()).default({}),
  store: z.custom<string | EventStore>(isStore, "expected a path, a URL or a store").optional(),
  host: z
    .string()
    .regex(/^[^\s\p{Cc}]{1,200}$/u, "expected 1 to 200 characters, without spaces")
    .default(() => `${hostname()}-${process.pid}`),
  redact: z
    .custom<Redact>((value) => typeof value === "function", "expected a function")
    .optional(),
  limits: limitsSchema.prefault({}),
});

export const serveSchema = z.strictObject({ concurrency: z.int().min(1).max(1000).default(16) });

export type KernelOptions = z.input<typeof optionsSchema>;
export type Options = z.output<typeof optionsSchema>;
export type Limits = z.output<typeof limitsSchema>;
export type DriverConfig = z.output<typeof driverConfigSchema>;
