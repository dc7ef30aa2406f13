import { inRange } from "../versions.js";
import type { Manifest } from "./manifest.js";
import type { Problem } from "./scan.js";

interface Need {
  label: string;
  offered: string[];
  providers: string[];
}

/**
 * The drivers that could never start: a need is missing, lies in a cycle, or is itself stuck.
 * With a shared store, another host may bring what is missing at any time.
 */
export function checkNeeds(manifests: Manifest[], isShared = false): Map<string, Problem> {
  const stuck = needsByDriver(manifests);
  const isMet = ({ providers }: Need) =>
    providers.length === 0 ? isShared : providers.some((name) => !stuck.has(name));
  for (let before = Infinity; stuck.size < before; ) {
    before = stuck.size;
    for (const [name, needs] of stuck) if (needs.every(isMet)) stuck.delete(name);
  }

  const unmet = (name: string) => {
    const needs = stuck.get(name)?.filter((need) => !isMet(need)) ?? [];
    return needs.find((need) => need.providers.length === 0) ?? needs[0];
  };
  return new Map([...stuck.keys()].map((name) => [name, diagnose(name, unmet)]));
}

function needsByDriver(manifests: Manifest[]): Map<string, Need[]> {
  const offers = new Map<string, { name: string; version: string }[]>();
  for (const { name, provides } of manifests) {
    for (const [want, { version }] of Object.entries(provides)) {
      offers.set(want, [...(offers.get(want) ?? []), { name, version }]);
    }
  }
  const toNeed = ([want, range]: [string, string]): Need => {
    const all = offers.get(want) ?? [];
    return {
      label: `${want} ${range}`,
      offered: all.map(({ name, version }) => `${name} has ${version}`),
      providers: all.filter(({ version }) => inRange(version, range)).map(({ name }) => name),
    };
  };
  return new Map(manifests.map(({ name, needs }) => [name, Object.entries(needs).map(toNeed)]));
}

/** Follows unmet needs from a driver to their root cause. */
function diagnose(driver: string, unmet: (name: string) => Need | undefined): Problem {
  const path = new Set<string>();
  for (let name = driver; ; ) {
    if (path.has(name)) {
      const cycle = [...path, name].join(" -> ");
      const message = `${driver} cannot start: needs form a cycle (${cycle}). Remove one of them.`;
      return { code: "cycle", message, driver };
    }
    path.add(name);
    const need = unmet(name);
    const [provider] = need?.providers ?? [];
    if (provider === undefined) {
      const who = name === driver ? "it" : `it depends on ${name}, which`;
      const near = need?.offered.length ? ` (${need.offered.join(", ")})` : "";
      const cause = `${who} needs ${need?.label}, and no driver provides that${near}`;
      return { code: "missing_need", message: `${driver} cannot start: ${cause}.`, driver };
    }
    name = provider;
  }
}
