import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const items = z.array(z.unknown());
const outline = z.object({
  efi: z.literal(1, "this release reads version 1"),
  name: z.string(),
  tier: z.enum(["main", "small"]),
  steps: items,
  examples: items.default([]),
  boundaries: items,
});

export interface Line {
  ok: boolean;
  text: string;
}

/** One line for each skill that the driver in `dir` holds. */
export function listSkills(dir: string): Line[] {
  const folders = ["skills", "技能"].map((name) => join(dir, name)).filter(existsSync);
  return folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^[^.].*\.json$/i.test(name) && !name.endsWith(".gate.json"))
      .sort()
      .map((name) => describe(join(folder, name))),
  );
}

function describe(path: string): Line {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
    const { name, tier, steps, examples, boundaries } = outline.parse(JSON.parse(text));
    const counts = `steps ${steps.length}, examples ${examples.length}, boundaries ${boundaries.length}`;
    return { ok: true, text: printable(`${name}: tier ${tier}, ${counts}`) };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    return { ok: false, text: printable(`${path}: ${cause}`) };
  }
}

function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
