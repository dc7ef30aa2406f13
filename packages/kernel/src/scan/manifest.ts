import { z } from "zod";
import { isRecord } from "../is-record.js";
import { KernelError } from "../kernel-error.js";
import { parse } from "../parse.js";
import { isRange, isVersion } from "../versions.js";

const FORMAT = 1;

const name = z
  .string()
  .regex(/^[^\s/\p{Cc}]{1,200}$/u, "expected 1 to 200 characters, without spaces or slashes");
const jsonSchema = z
  .custom<Record<string, unknown> | boolean>(
    (value) => isRecord(value) || typeof value === "boolean",
    "expected a JSON Schema",
  )
  .default({});

const contractSchema = z.strictObject({
  version: z.string().refine((text) => isVersion(text), 'expected a version such as "1.0.0"'),
  description: z.string().default(""),
  input: jsonSchema,
  output: jsonSchema,
  idempotent: z.boolean().default(false),
  readOnly: z.boolean().default(false),
});

const range = z.string().refine((text) => isRange(text), 'expected a range such as "^1"');

const manifestSchema = z.strictObject({
  $schema: z.string().optional(),
  efi: z.literal(FORMAT, `expected the number ${FORMAT}, the version of this format`),
  name: name.refine((text) => text !== "kernel", '"kernel" is taken by the kernel itself'),
  version: z.string().optional(),
  description: z.string().optional(),
  mode: z.enum(["service", "oneshot"]).default("service"),
  entry: z.string().min(1).optional(),
  interpreter: z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]).optional(),
  priority: z.number().default(0),
  provides: z.record(name, contractSchema).default({}),
  needs: z.record(name, range).default({}),
  env: z.array(z.string()).default([]),
});

export type ManifestInput = z.input<typeof manifestSchema>;
export type Manifest = z.output<typeof manifestSchema>;
export type Contract = z.output<typeof contractSchema>;

export function parseManifest(value: unknown, source: string): Manifest {
  if (isRecord(value) && typeof value.efi === "number" && value.efi > FORMAT) {
    const message = `${source}: is in format ${value.efi}, and this kernel reads up to ${FORMAT}.`;
    throw new KernelError("invalid_manifest", `${message} Upgrade @efi/kernel.`);
  }
  return parse(manifestSchema, value, "invalid_manifest", source);
}
