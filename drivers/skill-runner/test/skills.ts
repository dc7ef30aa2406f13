import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { createRunner } from "../src/index.js";
import { scriptedEndpoint } from "./endpoint.js";

export const closed = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

export const triage = {
  efi: 1,
  name: "triage",
  tier: "small",
  description: "Sort a message.",
  when: ["A message arrives."],
  input: { schema: closed({ text: { type: "string" } }) },
  steps: ["1. Read it.", "2. Pick want."],
  output: { format: "json", schema: closed({ want: { enum: ["bug", "idea", null] } }) },
  examples: [
    { input: { text: "It crashes" }, output: { want: "bug" } },
    { input: { text: "Hello" }, output: { want: null } },
  ],
  boundaries: ["Do not guess."],
};

/** A reference to the text of `triage` with these fields changed. */
export const json = (changes = {}) => ({
  source: `${JSON.stringify({ ...triage, ...changes }, null, 2)}\n`,
  format: "json",
});

export const markdown = (source) => ({ source, format: "md" });

export function scratchFolder(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), "skills-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  return { dir, write };
}

/** A runner whose model gives these replies in turn, and the events of its `run`. */
export async function scriptedRunner(replies, settings = {}) {
  const { model, requests } = await scriptedEndpoint(...replies);
  const runner = createRunner({ models: { small: model }, ...settings });
  const events = [];
  const emit = (kind, data, options) => events.push({ kind, data, ...options });
  const run = (request, options) => runner.run(request, { emit, ...options });
  return { ...runner, run, requests, events };
}

export const failure = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
