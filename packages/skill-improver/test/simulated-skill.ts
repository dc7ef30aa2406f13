import { createHash } from "node:crypto";
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { FindOptions } from "../src/search/prepare.js";
import type { BankUse, Case, Editor, Parts, Run, Writer } from "../src/target.js";

/** A number in [0, 1) that depends on nothing but its arguments. */
export function chance(...seed: unknown[]): number {
  return createHash("md5").update(seed.join("\0")).digest().readUInt32LE() / 2 ** 32;
}

/** Five made-up words, so that no two inputs are near-duplicates. */
export function sentence(...seed: unknown[]): string {
  const word = (at: number) => Math.floor(chance(...seed, at) * 36 ** 6).toString(36);
  return [0, 1, 2, 3, 4].map(word).join(" ");
}

const LABELS = ["billing", "bug", "account", "sales"];

export function labelOf(input: unknown) {
  return { queue: LABELS[Math.floor(chance("label", input) * LABELS.length)] };
}

export function makeCases(count: number, seed: unknown = 0): Case[] {
  return Array.from({ length: count }, (_, at) => {
    const input = sentence(seed, at);
    return { id: `${seed}-${at}`, input, expected: labelOf(input) };
  });
}

export function sourceOf(parts: Partial<Parts> = {}): string {
  return JSON.stringify({ texts: { steps: "Pick a queue." }, examples: [], bank: [], ...parts });
}

export const partsOf = (source: string): Parts & BankUse => JSON.parse(source);

/** The skill's text is its parts as JSON. */
export const jsonEditor: Editor = {
  hasBank: true,
  read: async (source) => ({ parts: partsOf(source), criteria: [], input: null, output: null }),
  edit: async (source, parts, use) => JSON.stringify({ ...partsOf(source), ...parts, ...use }),
};

export const plainWriter: Writer = {
  async writeFile(path, content) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  },
  async appendFile(path, content) {
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, content);
  },
};

export type Passes = (source: string, input: unknown) => boolean;

export function modelThat(passes: Passes): Run {
  return async (source, input) => ({
    output: passes(source, input) ? labelOf(input) : { queue: "wrong" },
  });
}

/** The draft passes half of all inputs. Any other text fixes and breaks these shares of them. */
export function effect(fixed: number, broken: number, seed: unknown = 0): Passes {
  const draft = sourceOf();
  return (source, input) => {
    const place = chance(seed, input);
    return source === draft ? place < 0.5 : place >= broken && place < 0.5 + fixed;
  };
}

export function optionsFor(stateDir: string, cases: Case[], run: Run): FindOptions {
  const events = { append: async () => {}, read: async () => [] };
  const target = { name: "triage", file: "triage.json", run, editor: jsonEditor, events };
  return { target, source: sourceOf(), cases, stateDir, writer: plainWriter };
}
