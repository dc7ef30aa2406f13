import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { chatApi } from "./chat-api.js";
import type { Engine } from "./engine.js";
import { defaultCacheDir, modelSource, type OnProgress } from "./model-source.js";

export interface LocalModelOptions {
  /** A GGUF file or an `hf:` name. The default is SmolLM2-360M-Instruct. */
  model?: string;
  /** Where downloads are kept. */
  cacheDir?: string;
  /** One for each core by default. On a busy machine, fewer are quicker. */
  threads?: number;
}

export interface LocalModel {
  name: string;
  /** The same for the same weights, whereas the port in `baseUrl` changes with every start. */
  id: string;
  baseUrl: string;
  /** New for each start, so that other users of the machine and web pages cannot call the model. */
  apiKey: string;
  /** Fetches the model if it is missing, and gives its GGUF file. The first request does so too. */
  download(options?: { onProgress?: OnProgress }): Promise<string>;
  close(): Promise<void>;
}

/** Listens at once, and loads the model only when the first request comes. */
export async function startLocalModel(options: LocalModelOptions = {}): Promise<LocalModel> {
  const { name, id, fetch } = modelSource(options.model, options.cacheDir ?? defaultCacheDir());
  let file: Promise<string> | undefined;
  let engine: Promise<Engine> | undefined;

  const download: LocalModel["download"] = ({ onProgress } = {}) => {
    file ??= fetch(onProgress).catch((error) => {
      file = undefined;
      throw error;
    });
    return file;
  };
  async function loadedEngine(): Promise<Engine> {
    const path = await download();
    engine ??= import("./engine.js").then(({ loadEngine }) => loadEngine(path, options.threads));
    return engine;
  }

  const apiKey = randomBytes(24).toString("hex");
  const server = serve({
    fetch: chatApi({ name, apiKey, engine: loadedEngine }).fetch,
    hostname: "127.0.0.1",
    port: 0,
    overrideGlobalObjects: false,
  }) as Server;
  await once(server, "listening");

  return {
    name,
    id,
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    apiKey,
    download,
    async close() {
      server.close().closeAllConnections();
      // A model that failed to load has told its callers already.
      await (await engine?.catch(() => undefined))?.close();
    },
  };
}
