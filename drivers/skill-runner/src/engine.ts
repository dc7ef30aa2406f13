import { fileURLToPath } from "node:url";
import { openCatalogue } from "./lookup/catalogue.js";
import { openTiers } from "./run/tiers.js";
import { parseSettings } from "./settings.js";

// This file is one level down from the driver's folder, whether in src/ or in dist/.
const ownSkillDirs = ["skills", "技能"].map((dir) =>
  fileURLToPath(new URL(`../${dir}`, import.meta.url)),
);

/** What the library and the driver are both built on. */
export function createEngine(given: unknown) {
  const settings = parseSettings(given);
  const catalogue = openCatalogue([...settings.skill_dirs, ...ownSkillDirs]);
  return { settings, catalogue, tiers: openTiers(settings) };
}

export type Engine = ReturnType<typeof createEngine>;
