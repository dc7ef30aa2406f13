import { compareVersions, inRange } from "../versions.js";

export interface Provider {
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
}

export interface Explanation {
  want: string;
  chosen: { driver: string; version: string } | null;
  losers: { driver: string; version: string; reason: string }[];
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
  const losers = [...beaten, ...excluded].map((loser) => {
    const lost = winner && decidingRule(winner, loser, request)?.reason(winner, loser);
    const reason = whyExcluded(loser, request) ?? lost ?? "";
    return { driver: loser.driver, version: loser.version, reason };
  });
  const chosen = winner ? { driver: winner.driver, version: winner.version } : null;
  return { want, chosen, losers };
}

function decidingRule(a: Provider, b: Provider, request: Request): Rule | undefined {
  return RULES.find((rule) => rule.compare(a, b, request) !== 0);
}

function whyExcluded(provider: Provider, request: Request): string | undefined {
  const { driver, version, needed } = request;
  if (driver !== undefined && provider.driver !== driver) return `the call asks for ${driver}`;
  const range = inRange(provider.version, version) ? needed : version;
  if (!inRange(provider.version, range))
    return `its version ${provider.version} is outside ${range}`;
  return provider.unhealthy;
}
