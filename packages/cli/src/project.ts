import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { RunResult } from "@efi/driver-skill-runner";
import { createKernel, type Kernel, type KernelOptions } from "@efi/kernel";
import { type Config, loadConfig } from "./config.js";
import { hostsFor } from "./hosts.js";
import { openModels, prepareAll, type Tier, type TierModel } from "./models.js";
import { projectPaths, storeOf } from "./project-paths.js";
import type { Progress } from "./terminal/progress.js";
import { keepRetention, loadRedact } from "./trace-privacy.js";

export interface Project {
  dir: string;
  config: Config;
  kernel: Kernel;
  models: Record<Tier, TierModel>;
  /** The folders of the project's own skills, in lookup order. The stdlib is not among them. */
  skillDirs: string[];
  /**
   * Downloads local models that are missing, unless other hosts take the runs. Call it before a
   * model is used through `kernel`.
   */
  prepareModels(onProgress?: (progress: Progress) => void): Promise<void>;
  /** `<driver>/<skill>` picks one of several runners. */
  run(
    skill: string,
    input: unknown,
    options?: { tier?: Tier; signal?: AbortSignal },
  ): Promise<RunResult>;
  close(): Promise<void>;
}

/** Wires the kernel, the runner and the models as `dir`'s reyn.yaml says. */
export async function openProject(
  directory: string,
  { host, limits }: Pick<KernelOptions, "host" | "limits"> = {},
): Promise<Project> {
  const dir = resolve(directory);
  const inProject = (path: string) => resolve(dir, path);
  const paths = projectPaths(dir);
  const config = await loadConfig(dir);
  const skillDirs = [paths.projectSkills, paths.localSkills, ...config.skill_dirs.map(inProject)];
  const redact = config.traces.redact
    ? await loadRedact(inProject(config.traces.redact))
    : undefined;
  const models = await openModels(dir, config);
  const distinctModels = [...new Set(Object.values(models))];
  const stdlibDir = fileURLToPath(
    new URL("stdlib", import.meta.resolve("@reyn/skill-improver/package.json")),
  );

  const closeModels = () => Promise.all(distinctModels.map((model) => model.close()));

  const kernel = await createKernel({
    drivers: [
      fileURLToPath(import.meta.resolve("@efi/driver-skill-runner/driver.efi.json")),
      ...config.drivers.map(inProject),
    ],
    config: {
      ...config.driver_config,
      "skill-runner": {
        inProcess: true,
        grants: config.expose,
        env: distinctModels.flatMap(({ settings }) => settings?.api_key_env ?? []),
        settings: {
          models: { main: models.main.settings, small: models.small.settings },
          skill_dirs: [...skillDirs, stdlibDir],
          escalate: config.escalate,
          retries: config.retries,
          results_dir: config.results_dir && inProject(config.results_dir),
          expose: config.expose,
        },
      },
    },
    store: storeOf(dir, config),
    host,
    limits: { ...limits, ...config.limits },
    redact,
  }).catch(async (error) => {
    await closeModels();
    throw error;
  });

  const stopPruning = await keepRetention(kernel.events, config.traces.retention_days);

  const prepareModels: Project["prepareModels"] = async (onProgress) => {
    if (hostsFor(kernel, "skill.run").length === 0) await prepareAll(models, onProgress);
  };

  return {
    dir,
    config,
    kernel,
    models,
    skillDirs,
    prepareModels,
    async run(name, input, { tier, signal } = {}) {
      const [skill, driver] = name.split("/").reverse();
      await prepareModels();
      return (await kernel.call(
        "skill.run",
        { skill, input, tier },
        { driver, signal },
      )) as RunResult;
    },
    async close() {
      stopPruning();
      await kernel.close();
      await closeModels();
    },
  };
}
