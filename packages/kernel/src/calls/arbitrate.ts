import { compareVersions, inRange } from "../versions.js";

export interface Provider {
  readonly host: string;
  /** It is reached through the shared store. */
  readonly remote: boolean;
  readonly driver: string;
  readonly version: string;
  readonly priority: number;
  /** Why it can take no call. */
  readonly unhealthy: string | undefined;
  /** It is between a crash and its restart, so a call waits for it only as a last resort. */
  readonly restarting: boolean;
}

export interface Request {
  version?: string;
  driver?: string;
  /** The range in the calling driver's manifest. */
  needed?: string;
  pin?: string;
  host?: string | string[];
  /** This kernel's own copy of a driver comes before those that hosts serve. */
  near?: boolean;
}

export interface Explanation {
  want: string;
  /** `hosts` share the calls among them. Without it, this kernel's own driver takes them. */
  chosen: { driver: string; version: string; hosts?: string[] } | null;
  losers: { driver: string; version: string; host?: string; reason: string }[];
}

interface Rule {
  /** Negative when `a` is better. */
  compare(a: Provider, b: Provider, request: Request): number;
  reason(winner: Provider, loser: Provider): string;
}

const RULES: Rule[] = [
  {
    compare: (a, b) => Number(a.restarting) - Number(b.restarting),
    reason: () => "it crashed and is restarting",
  },
  {
    compare: (a, b, { pin }) => Number(b.driver === pin) - Number(a.driver === pin),
    reason: (winner) => `${winner.driver} is pinned`,
  },
  {
    compare: (a, b) => b.priority - a.priority,
    reason: (winner, loser) => `its priority ${loser.priority} is below ${winner.priority}`,
  },
  {
    compare: (a, b) => (a.version === b.version ? 0 : compareVersions(b.version, a.version)),
    reason: (winner, loser) => `its version ${loser.version} is below ${winner.version}`,
  },
  {
    // Code units, so that the locale has no say.
    compare: (a, b) => Number(a.driver > b.driver) - Number(a.driver < b.driver),
    reason: (winner) => `it ties with ${winner.driver}, whose name sorts first`,
  },
  {
    compare: (a, b, { near }) => (Number(a.remote) - Number(b.remote)) * (near ? 1 : -1),
    reason: (winner) => (winner.remote ? "other hosts serve it" : "this kernel has it too"),
  },
];

/** The providers that may take the call, best first. */
export function arbitrate<P extends Provider>(providers: readonly P[], request: Request): P[] {
  return providers
    .filter((provider) => !whyExcluded(provider, request))
    .sort((a, b) => decidingRule(a, b, request)?.compare(a, b, request) ?? 0);
}

export function explain(
  want: string,
  providers: readonly Provider[],
  request: Request,
): Explanation {
  const [winner, ...beaten] = arbitrate(providers, request);
  const excluded = providers.filter((provider) => whyExcluded(provider, request));
  const replicas = beaten.filter((other) => winner && isReplica(other, winner));
  const others = [...beaten.filter((other) => !replicas.includes(other)), ...excluded];
  const losers = others.map((loser) => {
    const lost = winner && decidingRule(winner, loser, request)?.reason(winner, loser);
    const reason = whyExcluded(loser, request) ?? lost ?? "";
    const { driver, version, host, remote } = loser;
    return { driver, version, ...(remote && { host }), reason };
  });
  if (!winner) return { want, chosen: null, losers };
  const { driver, version, remote } = winner;
  const hosts = [winner, ...replicas].map(({ host }) => host);
  return { want, chosen: { driver, version, ...(remote && { hosts }) }, losers };
}

/** The same driver on two hosts, between which no rule decides. */
export function isReplica(a: Provider, b: Provider): boolean {
  return decidingRule(a, b, {}) === undefined;
}

export function allows(hosts: Request["host"], host: string): boolean {
  return hosts === undefined || [hosts].flat().includes(host);
}

function decidingRule(a: Provider, b: Provider, request: Request): Rule | undefined {
  return RULES.find((rule) => rule.compare(a, b, request) !== 0);
}

function whyExcluded(provider: Provider, request: Request): string | undefined {
  const { driver, version, needed, host } = request;
  if (!allows(host, provider.host))
    return `the call asks for the host ${[host].flat().join(" or ")}`;
  if (driver !== undefined && provider.driver !== driver) return `the call asks for ${driver}`;
  const range = inRange(provider.version, version) ? needed : version;
  if (!inRange(provider.version, range))
    return `its version ${provider.version} is outside ${range}`;
  return provider.unhealthy;
}
