import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { startLocalModel } from "@efi/local-model";

export interface Completion {
  choices: { message: { content: string } }[];
  usage: { prompt_tokens: number; completion_tokens: number };
}

export interface CountingProxy {
  /** The model under test. */
  url: string;
  /** The model that writes prompts. */
  proposerUrl: string;
  /** Every completion since the last `drain`, whether or not it came from the cache. */
  drain(): Completion[];
  /** While false, every request reaches the model. */
  usesCache: boolean;
  close(): Promise<void>;
}

export interface ProxyOptions {
  /** Without a file, nothing is cached. */
  cacheFile?: string;
  /** An OpenAI-compatible endpoint. By default, the model under test proposes too. */
  proposer?: { baseUrl: string; apiKey?: string; name: string };
}

/** The one place through which every arm reaches a model, and where all are counted. */
export async function startProxy({ cacheFile, proposer }: ProxyOptions): Promise<CountingProxy> {
  const model = await startLocalModel();
  const saved = cacheFile && existsSync(cacheFile) ? readFileSync(cacheFile, "utf8") : "";
  const cache = new Map<string, Completion>(
    saved
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
  const completions: Completion[] = [];

  async function complete(path: string, request: object): Promise<Completion> {
    const upstream = (path.startsWith("/proposer/") && proposer) || model;
    const body = JSON.stringify({ ...request, model: upstream.name });
    const key = createHash("sha256").update(body).digest("hex");
    const cached = cache.get(key);
    if (cached && proxy.usesCache) return cached;
    const response = await fetch(`${upstream.baseUrl}/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${upstream.apiKey}`, "content-type": "application/json" },
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    const completion = (await response.json()) as Completion;
    if (cacheFile && proxy.usesCache) {
      cache.set(key, completion);
      appendFileSync(cacheFile, `${JSON.stringify([key, completion])}\n`);
    }
    return completion;
  }

  const server = createServer(async (request, response) => {
    response.setHeader("content-type", "application/json");
    try {
      const completion = await complete(request.url ?? "", JSON.parse(await text(request)));
      completions.push(completion);
      response.end(JSON.stringify(completion));
    } catch (error) {
      response.writeHead(502).end(JSON.stringify({ error: { message: String(error) } }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const proxy: CountingProxy = {
    usesCache: true,
    url: `${origin}/v1`,
    proposerUrl: `${origin}/proposer/v1`,
    drain: () => completions.splice(0),
    async close() {
      server.close().closeAllConnections();
      await model.close();
    },
  };
  return proxy;
}
