import type { Problem } from "../scan/scan.js";
import type { Member } from "./offer.js";
import type { Registry } from "./registry.js";
import type { DriverState } from "./supervisor.js";

export interface DriverInfo {
  name: string;
  mode: "service" | "oneshot";
  state: DriverState;
  /** Why it is failed or blocked. */
  reason?: string;
  pid?: number;
  dir: string;
  /** Contract names, with their versions and ranges. */
  provides: Record<string, string>;
  needs: Record<string, string>;
}

export function describeDriver({ manifest, dir, supervisor, blocked }: Member): DriverInfo {
  const versions = Object.entries(manifest.provides).map(([want, { version }]) => [want, version]);
  return {
    name: manifest.name,
    mode: manifest.mode,
    state: blocked ? "blocked" : supervisor.state,
    reason: blocked ?? supervisor.unhealthy,
    pid: supervisor.pid,
    dir,
    provides: Object.fromEntries(versions),
    needs: { ...manifest.needs },
  };
}

/** What the scan found, then faults in schemas, then settings that have no effect. */
export function findProblems(registry: Registry, configured: string[]): Problem[] {
  const problems = [...registry.scanProblems];
  for (const offer of [...registry.offers.values()].flat()) {
    const report = (code: string, message: string) =>
      problems.push({ code, message, driver: offer.driver });
    const fault = offer.schemaFault();
    if (fault) report("invalid_contract", fault);
    else for (const message of offer.checks().ignored) report("unknown_keyword", message);
  }
  const unused = (message: string) => problems.push({ code: "unused_config", message });
  for (const name of configured) {
    const member = registry.members.get(name);
    if (!member) unused(`config.${name}: there is no driver of that name.`);
    else if (member.config.inProcess && member.manifest.interpreter) {
      unused(`config.${name}.inProcess: a driver with an interpreter has its own process.`);
    }
  }
  for (const [want, name] of registry.pins) {
    if (!registry.offers.get(want)?.some(({ driver }) => driver === name)) {
      unused(`pins.${want}: ${name} does not provide that contract.`);
    }
  }
  return problems;
}
