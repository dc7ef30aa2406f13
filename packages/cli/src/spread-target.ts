import type { SkillDetails } from "@efi/driver-skill-runner";
import type { Kernel } from "@efi/kernel";
import { fromKernel } from "@reyn/skill-improver";
import { hostsFor, readOn } from "./hosts.js";
import type { Tier } from "./models.js";

/** With a call queued for each that runs, no host idles while an answer travels. */
const QUEUED_PER_PLACE = 2;

/** A skill of this host's, whose runs the serving hosts share. */
export async function spreadTarget(
  kernel: Kernel,
  skill: string,
  options: { tier?: Tier; ask: boolean },
) {
  const hosts = hostsFor(kernel, "skill.run");
  // If the hosts go away, this one's own model must not stand in for theirs halfway.
  const call: Kernel["call"] = (want, args = {}, given = {}) =>
    kernel.call(want, args, { ...given, host: want === "skill.run" ? "*" : undefined });
  const target = await fromKernel({ call, events: kernel.events }, skill, options);
  const { source, format } = (await kernel.call("skill.read", { skill })) as SkillDetails;

  /** The hosts' models give the answers. Where one is unknown, no answer is reused. */
  const fingerprintOf = (tier?: Tier) =>
    Promise.all(hosts.map(({ name }) => readOn(kernel, name, { source, format, tier }))).then(
      (reads) => [...new Set(reads.map(({ fingerprint }) => fingerprint))].sort().join(),
      () => undefined,
    );
  const [fingerprint, askFingerprint] = await Promise.all([
    fingerprintOf(options.tier),
    fingerprintOf("main"),
  ]);
  const places = hosts.reduce((sum, { concurrency }) => sum + concurrency, 0);
  return { ...target, fingerprint, askFingerprint, concurrency: QUEUED_PER_PLACE * places };
}
