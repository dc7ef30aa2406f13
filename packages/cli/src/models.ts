import { resolve } from "node:path";
import type { LocalModel } from "@efi/local-model";
import { CliError } from "./cli-error.js";
import type { Config, ModelConfig } from "./config.js";
import type { Progress } from "./terminal/progress.js";

export type Tier = "main" | "small";

export interface TierModel {
  /** Where this tier's requests go, for people. It holds no key. */
  description: string;
  /** The default model, which is too weak to judge, label or write cases. */
  embedded: boolean;
  /** The runner's settings for the tier; none if its engine is not installed. */
  settings?: ModelConfig & { api_key?: string; id?: string };
  /** Downloads what the tier needs, so that no run's timeout covers a download. */
  prepare(onProgress?: (progress: Progress) => void): Promise<void>;
  close(): Promise<void>;
}

/** It does not think aloud, and an answer that runs away would take minutes on a small CPU. */
const embeddedMaxTokens = 192;

const howToSetOne = `Set a model in reyn.yaml:
  models:
    small: { model: "qwen3:4b", base_url: "http://localhost:11434/v1" }  # any OpenAI-compatible endpoint
or, with @efi/local-model installed:
    small: { model: ./model.gguf }  # or "hf:<user>/<repo>:<quant>"`;

/** With one tier set, the other uses it too; with none, both use the embedded model. */
export async function openModels(dir: string, config: Config): Promise<Record<Tier, TierModel>> {
  const { main, small } = config.models;
  const first = await openModel(dir, main ?? small);
  return { main: first, small: main && small ? await openModel(dir, small) : first };
}

export async function prepareAll(
  models: Record<Tier, TierModel>,
  onProgress?: (progress: Progress) => void,
): Promise<void> {
  for (const model of new Set(Object.values(models))) await model.prepare(onProgress);
}

/** How many runs the models take at once. The runner's default is 8. */
export function concurrencyOf(models: Record<Tier, TierModel>): number {
  return Math.max(...Object.values(models).map(({ settings }) => settings?.concurrency ?? 8));
}

async function openModel(dir: string, config: ModelConfig | undefined): Promise<TierModel> {
  if (config?.base_url) {
    return {
      description: `${config.model} at ${new URL(config.base_url).origin}`,
      embedded: false,
      settings: config,
      prepare: async () => {},
      close: async () => {},
    };
  }
  const local = await startLocal(dir, config?.model);
  return {
    description: `${config?.model ?? "the embedded model"}, on this machine`,
    embedded: config === undefined,
    settings: local && {
      concurrency: 1,
      max_tokens: config ? undefined : embeddedMaxTokens,
      ...config,
      model: local.name,
      id: local.id,
      base_url: local.baseUrl,
      api_key: local.apiKey,
      api_key_env: undefined,
    },
    async prepare(onProgress) {
      if (!local) throw noModel("@efi/local-model is not installed, and no endpoint is set.");
      await local.download({ onProgress }).catch((error: Error) => {
        throw noModel(error.message);
      });
    },
    close: async () => local?.close(),
  };
}

async function startLocal(dir: string, model?: string): Promise<LocalModel | undefined> {
  const engine = await import("@efi/local-model").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  });
  const isFile = model !== undefined && !model.startsWith("hf:");
  return engine?.startLocalModel({ model: isFile ? resolve(dir, model) : model });
}

function noModel(cause: string): CliError {
  return new CliError("no_model", `${cause}\n${howToSetOne}`);
}
