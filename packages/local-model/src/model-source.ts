import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";

/** `done` and `total` are in megabytes while downloading. */
export type OnProgress = (progress: { phase: string; done: number; total: number }) => void;

export interface ModelSource {
  name: string;
  id: string;
  /** Gives the path of the GGUF file, after downloading it if need be. */
  fetch(onProgress?: OnProgress): Promise<string>;
}

const defaultModel = {
  repo: "HuggingFaceTB/SmolLM2-360M-Instruct",
  sha256: {
    "config.json": "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
    "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
    "model.safetensors": "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
  },
};

export function defaultCacheDir(): string {
  const { EFI_MODEL_DIR, XDG_CACHE_HOME } = process.env;
  return EFI_MODEL_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "efi", "models");
}

export function modelSource(model: string | undefined, cacheDir: string): ModelSource {
  if (model === undefined) return defaultSource(cacheDir);
  return model.startsWith("hf:") ? hubSource(model, cacheDir) : fileSource(resolve(model));
}

function defaultSource(cacheDir: string): ModelSource {
  const name = basename(defaultModel.repo);
  const id = `${name}.Q8_0`;
  const file = join(cacheDir, `${id}.gguf`);
  return {
    name,
    id,
    async fetch(onProgress) {
      if (existsSync(file)) return file;
      const { downloadAsGguf } = await import("./download.js");
      await downloadAsGguf({ ...defaultModel, file, onProgress });
      return file;
    },
  };
}

function hubSource(uri: string, cacheDir: string): ModelSource {
  return {
    name: uri,
    id: uri,
    async fetch(onProgress) {
      const { downloadGguf } = await import("./download.js");
      return downloadGguf({ uri, cacheDir, onProgress });
    },
  };
}

function fileSource(file: string): ModelSource {
  const stats = statSync(file, { throwIfNoEntry: false });
  return {
    name: basename(file),
    id: `${file}:${stats?.size}:${stats?.mtimeMs}`,
    async fetch() {
      if (!existsSync(file)) throw new Error(`There is no model file at ${file}.`);
      return file;
    },
  };
}
