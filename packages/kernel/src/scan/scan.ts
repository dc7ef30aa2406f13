import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Setup } from "../hosting/context.js";
import { KernelError, messageOf } from "../kernel-error.js";
import { readJson } from "../parse.js";
import { findDrivers, findManifest } from "./find-manifests.js";
import { type Manifest, type ManifestInput, parseManifest } from "./manifest.js";

/** A driver given in code. It always runs in the caller's process. */
export interface InlineDriver {
  manifest: Omit<ManifestInput, "efi" | "entry" | "interpreter">;
  setup: Setup;
}

export interface Definition {
  manifest: Manifest;
  /** The manifest's path, for messages. */
  source: string;
  dir: string;
  /** An absolute path, or the function of an inline driver. */
  entry: string | Setup;
}

export interface Problem {
  code: string;
  message: string;
  driver?: string;
}

/** Reads every manifest and runs nothing. A faulty driver is reported and hides no other. */
export function scan(sources: (string | InlineDriver)[]) {
  const definitions = new Map<string, Definition>();
  const problems: Problem[] = [];

  function attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      const code = error instanceof KernelError ? error.code : "unreadable";
      problems.push({ code, message: messageOf(error) });
    }
  }

  function add(definition: Definition): void {
    const { manifest, source, entry } = definition;
    const first = definitions.get(manifest.name);
    if (!first) definitions.set(manifest.name, definition);
    else if (first.source !== source || first.entry !== entry) {
      const message = `${source}: the name ${manifest.name} is taken by ${first.source}. Rename one.`;
      problems.push({ code: "duplicate_name", message, driver: manifest.name });
    }
  }

  function addPath(path: string): void {
    const file = findManifest(path);
    if (file) add(readDefinition(file));
  }

  for (const source of sources) {
    attempt(() => {
      if (typeof source !== "string") add(inlineDefinition(source));
      else for (const path of findDrivers(source)) attempt(() => addPath(path));
    });
  }
  return { definitions: [...definitions.values()], problems };
}

function readDefinition(file: string): Definition {
  const source = realpathSync.native(file);
  const manifest = parseManifest(readJson(source, "invalid_manifest"), source);
  const refuse = (fault: string) => new KernelError("invalid_manifest", `${source}: ${fault}`);
  if (!manifest.entry) throw refuse('entry: name the file to run, such as "index.js".');
  const dir = dirname(source);
  const entry = resolve(dir, manifest.entry);
  if (!existsSync(entry)) throw refuse(`entry: ${entry} does not exist. Is the driver built?`);
  if (!manifest.interpreter && !/\.[cm]?[jt]s$/i.test(entry)) {
    throw refuse('entry: is not JavaScript, so it needs an interpreter, such as "system".');
  }
  return { manifest, source, dir, entry };
}

function inlineDefinition({ manifest, setup }: InlineDriver): Definition {
  const source = `the inline driver ${manifest?.name}`;
  const parsed = parseManifest({ efi: 1, ...manifest }, source);
  return { manifest: parsed, source, dir: process.cwd(), entry: setup };
}
