import { createHash } from "node:crypto";
import type { SkillDetails } from "@efi/driver-skill-runner";
import type { HostInfo, Kernel } from "@efi/kernel";
import type { Tier, TierModel } from "./models.js";

/** A busy host answers when its next call ends. */
const ANSWER_MS = 30_000;

export interface HostHash {
  host: string;
  hash?: string;
  /** Why it has no such skill, or gave no answer. */
  error?: string;
}

/** The hosts that share the calls of a contract. With none, this process makes them. */
export function hostsFor(kernel: Kernel, want: string): HostInfo[] {
  const hosts = kernel.hosts();
  const chosen = hosts.length > 0 ? kernel.explain(want).chosen?.hosts : [];
  return hosts.filter(({ name }) => chosen?.includes(name));
}

/** Where a tier's requests go, for people. */
export function whereRuns(
  project: { kernel: Kernel; models: Record<Tier, TierModel> },
  tier: Tier,
) {
  const names = hostsFor(project.kernel, "skill.run").map(({ name }) => name);
  if (names.length === 0) return project.models[tier].description;
  return `the ${tier} model of ${names.join(", ")}`;
}

export function readOn(kernel: Kernel, host: string, request: object): Promise<SkillDetails> {
  return kernel.call("skill.read", request, {
    host,
    timeoutMs: ANSWER_MS,
  }) as Promise<SkillDetails>;
}

/** The version of a skill that each host would run by that name. */
export function hashesOnHosts(kernel: Kernel, skill: string): Promise<HostHash[]> {
  const hashes = hostsFor(kernel, "skill.run").map(({ name: host }) =>
    readOn(kernel, host, { skill }).then(
      ({ source }) => ({ host, hash: createHash("sha256").update(source).digest("hex") }),
      (error: Error) => ({ host, error: error.message }),
    ),
  );
  return Promise.all(hashes);
}
