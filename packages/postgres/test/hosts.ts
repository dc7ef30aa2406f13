import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createKernel } from "@efi/kernel";
import { onTestFinished } from "vitest";
import { scratchDir } from "./stores.js";

const bin = join(
  createRequire(import.meta.url).resolve("@efi/kernel/package.json"),
  "../bin/efi.js",
);

export const provides = (wants, extra = {}) =>
  Object.fromEntries(wants.map((want) => [want, { version: "1.0.0", ...extra }]));

/** An in-process driver whose manifest lists its handlers. */
export const inline = (name, handlers, { contract, ...manifest } = {}) => ({
  manifest: { name, provides: provides(Object.keys(handlers), contract), ...manifest },
  setup: () => handlers,
});

/** A driver in a process of its own. */
export function driverDir(manifest, source) {
  const dir = scratchDir();
  writeFileSync(
    join(dir, "driver.efi.json"),
    JSON.stringify({ efi: 1, entry: "index.mjs", ...manifest }),
  );
  writeFileSync(join(dir, "index.mjs"), source);
  return dir;
}

export async function openKernel(options) {
  const kernel = await createKernel(options);
  onTestFinished(() => kernel.close());
  return kernel;
}

export async function openHost({ concurrency, ...options }) {
  const kernel = await openKernel(options);
  await kernel.serve({ concurrency });
  return kernel;
}

/** A real `efi serve`, in a folder of its own. */
export async function spawnHost(config) {
  const cwd = scratchDir();
  writeFileSync(join(cwd, "efi.config.json"), JSON.stringify(config));
  const child = spawn(process.execPath, [bin, "serve"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [banner] = await once(child.stdout, "data");
  return Object.assign(child, { cwd, banner: String(banner) });
}

export function efi(args, { cwd = scratchDir(), env } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env } };
    execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A handler that waits for its call to end, and says when it began and why it ended. */
export function blocker() {
  const calls = [];
  const handler = (args, { signal }) =>
    new Promise((release) => {
      calls.push({ args, signal, release });
      signal.addEventListener("abort", () => release(null));
    });
  return { calls, handler };
}

export const failure = (call) =>
  call.then(
    (result) => ({ result }),
    (error) => error,
  );
