import type { HostInfo, Kernel } from "@efi/kernel";
import { fromKernel } from "@reyn/skill-improver";
import { readOn } from "./hosts.js";
import type { Tier } from "./models.js";

/** With a call queued for each that runs, no host idles while an answer travels. */
const QUEUED_PER_PLACE = 2;

/** A skill of this host's, whose runs the serving hosts share. */
export async function spreadTarget(
  kernel: Kernel,
  hosts: HostInfo[],
  skill: string,
  options: { tier?: Tier; ask: boolean },
) {
  const names = hosts.map(({ name }) => name);
  // No model stands in for theirs halfway: neither this host's, nor that of one which comes later.
  const call: Kernel["call"] = (want, args = {}, given = {}) =>
    kernel.call(want, args, { ...given, host: want === "skill.run" ? names : kernel.host });
  const target = await fromKernel({ call, events: kernel.events }, skill, options);
  const { source, format } = await readOn(kernel, kernel.host, { skill });

  /** The hosts' models give the answers. Where one is unknown, no answer is reused. */
  const fingerprintOf = (tier?: Tier) =>
    Promise.all(names.map((name) => readOn(kernel, name, { source, format, tier }))).then(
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
