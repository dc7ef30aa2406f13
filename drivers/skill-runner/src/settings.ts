import { z } from "zod";
import { modelSchema } from "./endpoint/model.js";
import { RunnerError } from "./runner-error.js";

const settingsSchema = z.strictObject({
  /** With one tier set, the other uses it too. */
  models: z
    .strictObject({ main: modelSchema.optional(), small: modelSchema.optional() })
    .default({}),
  /** Searched in order, before the runner's own skills. */
  skill_dirs: z.array(z.string()).default([]),
  /** How many times an invalid answer is asked for again. */
  retries: z.int().min(0).max(10).default(1),
  /** Whether the main model takes over a live run that the small one cannot answer. */
  escalate: z.boolean().default(false),
  results_dir: z.string().optional(),
  /** The contracts that `request.handle` may call. */
  expose: z.array(z.string()).default([]),
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;

export function parseSettings(settings: unknown): Settings {
  const parsed = settingsSchema.safeParse(settings ?? {});
  if (parsed.success) return parsed.data;
  const message = `The skill runner's settings are not valid:\n${z.prettifyError(parsed.error)}`;
  throw new RunnerError("invalid_settings", message, { fault: "request" });
}
