import { KernelError, messageOf } from "../kernel-error.js";
import type { Member } from "./offer.js";
import type { Registry } from "./registry.js";

/** Brings up one provider for each need of a driver, or says at once which need cannot be met. */
export async function startNeeds(registry: Registry, name: string, waiting: string[]) {
  const chain = [...waiting, name];
  const needs = Object.entries(registry.member(name).manifest.needs);

  async function meet([want, needed]: [string, string]): Promise<void> {
    let failure: unknown;
    for (const offer of await registry.find(want, { needed, near: true })) {
      if (offer.remote) return;
      if (chain.includes(offer.driver)) continue;
      try {
        await offer.supervisor.prepare(chain);
        return;
      } catch (error) {
        failure ??= error;
      }
    }
    const cause = failure ?? registry.noProvider(want, { needed });
    const message = `${name} cannot start without ${want}: ${messageOf(cause)}`;
    throw new KernelError("start_failed", message, { cause });
  }

  // One at a time, so that a provider which several needs share is walked only once.
  for (const need of needs) await meet(need);
}

/** Stops every driver, each before the drivers that it may call. */
export async function stopAll(registry: Registry): Promise<void> {
  const members = [...registry.members.values()];
  for (const { supervisor } of members) supervisor.retire();
  const others = (member: Member) =>
    registry.providersFor(member).filter((name) => name !== member.manifest.name);

  let left = members.filter(({ supervisor }) => supervisor.state !== "idle");
  while (left.length > 0) {
    const inUse = new Set(left.flatMap(others));
    const free = left.filter(({ manifest }) => !inUse.has(manifest.name));
    // Grants can form a cycle, whose drivers stop together.
    const wave = new Set(free.length > 0 ? free : left);
    await Promise.all([...wave].map(({ supervisor }) => supervisor.stop()));
    left = left.filter((member) => !wave.has(member));
  }
  // An idle driver may still be on its way out after `stop`.
  await Promise.all(members.map(({ supervisor }) => supervisor.stop()));
}
