import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { isNode, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { CliError } from "./cli-error.js";
import { projectPaths } from "./project-paths.js";

const count = z.int().positive();
const rate = z.number().min(0).max(1);
const price = z.number().nonnegative();
const names = z.array(z.string()).default([]);

/** YAML reads a heading with nothing under it as null. */
const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value ?? {}, z.strictObject(shape));

const model = z
  .strictObject({
    model: z.string().min(1),
    base_url: z.url({ protocol: /^https?$/, error: "expected an http(s) URL" }).optional(),
    api_key_env: z
      .string()
      .regex(/^[A-Za-z_]\w{0,63}$/, "expected the name of an environment variable, not a key")
      .optional(),
    max_tokens: count.optional(),
    temperature: z.number().nonnegative().optional(),
    timeout_ms: count.optional(),
    concurrency: count.optional(),
    prices: z.strictObject({ input: price, output: price, cached: price.optional() }).optional(),
    extra_body: z.record(z.string(), z.unknown()).optional(),
  })
  .refine(
    ({ model, base_url }) => base_url !== undefined || /^hf:|\.gguf$/i.test(model),
    "give a base_url, or make model a .gguf file or an hf: name",
  );

const budget = z.union([
  count.transform((calls) => ({ calls })),
  z.strictObject({ calls: count.optional(), tokens: count.optional(), cost: price.optional() }),
]);

/** What one run of the improver may override. */
export const improvementSettings = {
  on_propose: z.enum(["ask_user", "auto", "disabled"]),
  improvement_source: z.enum(["tests", "traces", "both"]),
  score_threshold: rate,
  min_score: rate,
  max_iterations: count,
  budget,
  copy_examples: z.boolean(),
};

const configSchema = section({
  reyn: z.literal(1, "this release reads format 1; a later format needs a later reyn").default(1),
  models: section({ main: model.optional(), small: model.optional() }),
  store: z
    .string()
    .regex(/^postgres(ql)?:\/\//i, "expected a postgres:// URL")
    .optional(),
  limits: z.record(z.string(), count).optional(),
  escalate: z.boolean().default(false),
  retries: z.int().min(0).max(5).optional(),
  results_dir: z.string().optional(),
  skill_dirs: names,
  drivers: names,
  driver_config: z
    .record(
      z.string(),
      z.strictObject({
        settings: z.record(z.string(), z.unknown()).optional(),
        env: z.array(z.string()).optional(),
        grants: z.array(z.string()).optional(),
        inProcess: z.boolean().optional(),
      }),
    )
    .default({}),
  expose: names,
  self_improvement: section({
    ...z.object(improvementSettings).partial().shape,
    on_propose: improvementSettings.on_propose.default("ask_user"),
    max_versions: z.int().min(2).default(10),
  }),
  traces: section({ redact: z.string().optional(), retention_days: count.optional() }),
  cron: section({
    jobs: z
      .array(
        z.strictObject({
          name: z.string().min(1),
          schedule: z.string(),
          timezone: z.string().optional(),
          skill: z.string(),
          input: z.unknown().optional(),
        }),
      )
      .default([]),
  }),
});

export type Config = z.infer<typeof configSchema>;
export type ModelConfig = z.infer<typeof model>;

export async function loadConfig(dir: string): Promise<Config> {
  const file = projectPaths(dir).config;
  const text = existsSync(file) ? await readFile(file, "utf8") : "";
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number) => `${file}:${lineCounter.linePos(offset).line}`;

  const [syntaxError] = document.errors;
  if (syntaxError) {
    throw new CliError("invalid_config", `${at(syntaxError.pos[0])}: ${syntaxError.message}`);
  }
  const parsed = configSchema.safeParse(document.toJS());
  if (parsed.success) return parsed.data;

  const problems = parsed.error.issues.map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
    const node = [path, path.slice(0, -1)].map((keys) => document.getIn(keys, true)).find(isNode);
    return `${at(node?.range?.[0] ?? 0)}: ${path.join(".") || "the file"}: ${issue.message}`;
  });
  throw new CliError("invalid_config", problems.join("\n"));
}
