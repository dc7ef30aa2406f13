import { fromKernel, ImproverError, type Run } from "@reyn/skill-improver";
import { hostsFor } from "./hosts.js";
import type { Tier } from "./models.js";
import type { Project } from "./project.js";
import { spreadTarget } from "./spread-target.js";
import { withProgress } from "./terminal/progress.js";

/** A skill as the improver takes it. A model is downloaded only once a call to it is due. */
export async function targetOf(project: Project, skill: string, tier?: Tier) {
  const { kernel, models } = project;
  const options = { tier, ask: !models.main.embedded };
  const hosts = hostsFor(kernel, "skill.run");
  if (hosts.length > 0) return spreadTarget(kernel, hosts, skill, options);
  const target = await fromKernel(kernel, skill, options);
  return {
    ...target,
    run: onceReady(project.prepareModels, target.run),
    ask: target.ask && onceReady(models.main.prepare, target.ask),
  };
}

function onceReady(prepare: Project["prepareModels"], run: Run): Run {
  let ready: Promise<void> | undefined;
  return async (...args) => {
    ready ??= withProgress(prepare).catch((cause: Error) => {
      // Any other kind of error would be held against one case, and the run would go on.
      throw new ImproverError("no_model", cause.message, { cause });
    });
    await ready;
    return run(...args);
  };
}
