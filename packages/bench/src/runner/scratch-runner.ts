import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRunner } from "@efi/driver-skill-runner";

export const STEPS = ["1. Choose the want that fits the request.", "2. Copy its values into args."];

/** Saves a small-tier skill with these fields, and gives a function that runs it by name. */
export function scratchRunner(baseUrl: string, fields: object) {
  const dir = mkdtempSync(join(tmpdir(), "bench-runner-"));
  process.once("exit", () => rmSync(dir, { recursive: true }));
  const skill = {
    efi: 1,
    name: "route",
    version: "1.0.0",
    tier: "small",
    description: "Routes a request.",
    input: { schema: { type: "object", properties: { text: { type: "string" } } } },
    when: ["A request comes in."],
    steps: STEPS,
    boundaries: ["Invent no values."],
    ...fields,
  };
  writeFileSync(join(dir, "route.json"), JSON.stringify(skill, null, 2));
  const models = { small: { model: "instant", base_url: baseUrl } };
  const runner = createRunner({ models, skill_dirs: [dir] });
  return async (text: string) => (await runner.run({ skill: "route", input: { text } })).output;
}
