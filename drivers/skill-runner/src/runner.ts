import { createEngine, type Engine } from "./engine.js";
import { type Listing, naming, problemsOf, type Ref } from "./lookup/catalogue.js";
import { type RunOptions, type RunRequest, type RunResult, runSkill } from "./run/run-skill.js";
import type { JsonSchema } from "./schema/json-schema.js";
import type { SettingsInput } from "./settings.js";
import { editSkill, type SkillEdit } from "./skill/edit-skill.js";
import type { Format, Parts, Problem, Tier } from "./skill/skill.js";

export interface SkillDetails {
  name: string;
  description: string;
  path?: string;
  source: string;
  format: Format;
  tier: Tier;
  /** Null for text. */
  input: JsonSchema | null;
  output: JsonSchema | null;
  criteria: string[];
  parts: Parts;
  examples_per_call: number;
  fingerprint: string;
  problems: Problem[];
}

export interface Runner {
  list(): Promise<{ skills: Listing[] }>;
  read(request: Ref & { tier?: Tier }): Promise<SkillDetails>;
  edit(request: SkillEdit): Promise<{ source: string }>;
  run(request: Ref & RunRequest, options?: RunOptions): Promise<RunResult>;
}

export function createRunner(settings: SettingsInput = {}): Runner {
  return runnerOn(createEngine(settings));
}

export function runnerOn(engine: Engine): Runner {
  const { catalogue, tiers } = engine;
  return {
    list: async () => ({ skills: catalogue.list() }),

    async read(request) {
      const version = catalogue.load(request);
      const { name, path, source, skill } = version;
      const { description, format, tier, criteria, parts } = skill;
      // A copy, since the skill is cached and callers edit what they read.
      const content = { input: skill.input.schema, output: skill.output.schema, criteria, parts };
      return {
        name,
        description,
        ...(path && { path }),
        source,
        format,
        tier,
        ...structuredClone(content),
        examples_per_call: skill.examplesPerCall,
        fingerprint: tiers.fingerprint(request.tier ?? tier),
        problems: problemsOf(version),
      };
    },

    edit: async (request) => ({ source: naming("the skill", () => editSkill(request)) }),

    async run(request, options = {}) {
      const { result } = await runSkill(engine, catalogue.load(request), request, options);
      return result;
    },
  };
}
