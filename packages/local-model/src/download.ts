import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { downloadFile } from "ipull";
import { lock } from "proper-lockfile";
import { repack } from "./gguf/repack.js";
import type { OnProgress } from "./model-source.js";

const hub = () => process.env.HF_ENDPOINT || "https://huggingface.co";

/** Downloads a Llama-family model in safetensors form, checks each file, and repacks it. */
export async function downloadAsGguf(options: {
  repo: string;
  sha256: Record<string, string>;
  file: string;
  onProgress?: OnProgress;
}): Promise<void> {
  const { repo, sha256, file, onProgress } = options;
  await mkdir(dirname(file), { recursive: true });
  // A second process waits here for the first. A killed one's lock goes stale.
  const release = await lock(file, {
    realpath: false,
    stale: 20_000,
    retries: { forever: true, maxTimeout: 1000 },
  });
  try {
    if (existsSync(file)) return;
    const staging = `${file}.download`;
    await mkdir(staging, { recursive: true });
    for (const [name, hash] of Object.entries(sha256)) {
      const url = `${hub()}/${repo}/resolve/main/${name}`;
      await downloadChecked(url, join(staging, name), hash, onProgress);
    }
    await repack(staging, join(staging, "model.gguf"), onProgress);
    await rename(join(staging, "model.gguf"), file);
    await rm(staging, { recursive: true });
  } finally {
    await release();
  }
}

export async function downloadGguf(options: {
  uri: string;
  cacheDir: string;
  onProgress?: OnProgress;
}): Promise<string> {
  const { uri, cacheDir, onProgress } = options;
  const { resolveModelFile } = await import("node-llama-cpp");
  return resolveModelFile(uri, {
    directory: cacheDir,
    cli: false,
    deleteTempFileOnCancel: false,
    endpoints: { huggingFace: hub() },
    onProgress: (status) => onProgress?.(progress(uri, status.downloadedSize, status.totalSize)),
  }).catch((error) => {
    throw downloadFailure(uri, error);
  });
}

async function downloadChecked(url: string, path: string, hash: string, onProgress?: OnProgress) {
  try {
    if (!existsSync(path)) {
      const download = await downloadFile({
        url,
        savePath: path,
        retry: { retries: 5, minTimeout: 200 },
        // Resuming needs ranges. The hub serves them, but caches in front of it may not say so.
        acceptRangeIsKnown: true,
      });
      download.on("progress", (status) =>
        onProgress?.(progress(basename(path), status.transferredBytes, status.totalBytes)),
      );
      await download.download();
    }
  } catch (error) {
    throw downloadFailure(url, error as Error);
  }
  const actual = createHash("sha256");
  await pipeline(createReadStream(path), actual);
  if (actual.digest("hex") !== hash) {
    await rm(path);
    throw new Error(`${url} did not have the expected SHA-256, so it was deleted. Try again.`);
  }
}

function progress(name: string, bytes: number, totalBytes: number) {
  const megabytes = (count: number) => Math.round(count / 1e6);
  return { phase: `MB of ${name}`, done: megabytes(bytes), total: megabytes(totalBytes) };
}

function downloadFailure(what: string, cause: Error): Error {
  const reason = cause.cause instanceof Error ? cause.cause.message : cause.message;
  return new Error(`Could not download ${what}: ${reason}. Another try resumes it.`, { cause });
}
