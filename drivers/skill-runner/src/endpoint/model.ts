import { z } from "zod";

const MANAGED_FIELDS = ["model", "messages", "stream", "n", "max_tokens", "max_completion_tokens"];
/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const price = z.number().nonnegative();

export const modelSchema = z.strictObject({
  model: z.string().min(1),
  base_url: z
    .url({
      protocol: /^https?$/,
      error: "must be an http or https URL, such as http://localhost:11434/v1",
    })
    .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), "must hold no password: use api_key_env"),
  api_key_env: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself")
    .optional(),
  api_key: z.string().optional(),
  /** Stands for `base_url` in the fingerprint, for a server whose address changes. */
  id: z.string().optional(),
  max_tokens: z.int().positive().optional(),
  temperature: z.number().nonnegative().optional(),
  timeout_ms: z.int().positive().max(LONGEST_TIMER_MS).optional(),
  concurrency: z.int().positive().optional(),
  /** Per million tokens. */
  prices: z.strictObject({ input: price, output: price, cached: price.optional() }).optional(),
  extra_body: z
    .record(z.string(), z.unknown())
    .refine(
      (body) => !MANAGED_FIELDS.some((field) => field in body),
      `cannot hold ${MANAGED_FIELDS.join(", ")}: the runner sets them (max_tokens is a setting)`,
    )
    .optional(),
});

export type Model = z.infer<typeof modelSchema>;

export const DEFAULTS = { max_tokens: 4096, temperature: 0, timeout_ms: 600_000, concurrency: 8 };
