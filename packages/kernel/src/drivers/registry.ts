import { arbitrate, type Explanation, explain, type Request } from "../calls/arbitrate.js";
import { createContractChecker } from "../calls/check-contract.js";
import type { ContractInfo } from "../calls/types.js";
import type { Peers, RemoteOffer } from "../hosts/peers.js";
import { KernelError } from "../kernel-error.js";
import type { Problem } from "../scan/scan.js";
import { assertRange, inRange } from "../versions.js";
import { type Member, Offer } from "./offer.js";

const NAMED_IN_MESSAGES = 10;

/** Who provides what, and who may call it. */
export class Registry {
  readonly members = new Map<string, Member>();
  readonly offers = new Map<string, Offer[]>();
  readonly scanProblems: Problem[] = [];
  readonly #compile = createContractChecker();

  constructor(
    readonly pins: Map<string, string>,
    readonly host: string,
    readonly peers: Peers | undefined,
  ) {}

  add(member: Member): void {
    this.members.set(member.manifest.name, member);
    for (const [want, contract] of Object.entries(member.manifest.provides)) {
      const offers = this.offers.get(want) ?? [];
      offers.push(new Offer(want, contract, this.host, member, this.#compile));
      this.offers.set(want, offers);
    }
  }

  member(name: string): Member {
    const member = this.members.get(name);
    if (member) return member;
    const message = `There is no driver ${name}. ${this.#hint("drivers", this.members.keys())}`;
    throw new KernelError("unknown_driver", message);
  }

  rank(want: string, request: Request): (Offer | RemoteOffer)[] {
    return arbitrate(this.#providers(want), this.#complete(want, request));
  }

  /** As `rank`, but it looks again for a host that has only just started before it gives none. */
  async find(want: string, request: Request): Promise<(Offer | RemoteOffer)[]> {
    const offers = this.rank(want, request);
    if (offers.length > 0 || !this.peers) return offers;
    await this.peers.link.refresh();
    return this.rank(want, request);
  }

  explain(want: string, request: Request): Explanation {
    assertRange(request.version);
    for (const offer of this.offers.get(want) ?? []) offer.schemaFault();
    return explain(want, this.#providers(want), this.#complete(want, request));
  }

  /** Holds a driver to what it was granted, or to the range that it needs. */
  requestFor(
    want: string,
    { version, driver, host }: Request,
    caller: string | undefined,
  ): Request {
    if (caller === undefined) return { version, driver, host };
    const { manifest, config } = this.member(caller);
    const needed = Object.hasOwn(manifest.needs, want) ? manifest.needs[want] : undefined;
    if (needed !== undefined || config.grants.includes(want)) {
      return { version, driver, host, needed, near: true };
    }
    const advice = `Add it to the driver's needs, or to config.${caller}.grants.`;
    throw new KernelError("forbidden", `${caller} may not call ${want}. ${advice}`);
  }

  /** The contracts that can be called now, by `caller` or by the operator. */
  contracts(caller?: string): ContractInfo[] {
    const member = caller === undefined ? undefined : this.member(caller);
    const wants = member
      ? new Set([...Object.keys(member.manifest.needs), ...member.config.grants])
      : this.#wants();
    return [...wants].sort().flatMap((want) => {
      const [best] = this.rank(want, this.requestFor(want, {}, caller));
      return best ? [{ want, ...structuredClone(best.contract), driver: best.driver }] : [];
    });
  }

  /** The drivers that `member` may call. */
  providersFor({ manifest, config }: Member): string[] {
    return [...Object.keys(manifest.needs), ...config.grants].flatMap((want) =>
      (this.offers.get(want) ?? [])
        .filter(({ version }) => inRange(version, manifest.needs[want]))
        .map(({ driver }) => driver),
    );
  }

  noProvider(want: string, request: Request): KernelError {
    const { losers } = this.explain(want, request);
    const reasons = losers
      .map(({ driver, host, reason }) => `\n${driver}${host ? ` on ${host}` : ""}: ${reason}`)
      .join("");
    const message = reasons
      ? `No driver can take ${want}.${reasons}`
      : `No driver provides ${want}. ${this.#hint("contracts", this.#wants())}`;
    return new KernelError("no_provider", message, { data: { losers } });
  }

  #wants(): Set<string> {
    return new Set([...this.offers.keys(), ...(this.peers?.offers.keys() ?? [])]);
  }

  #providers(want: string): (Offer | RemoteOffer)[] {
    const own = this.offers.get(want) ?? [];
    return this.peers ? [...own, ...(this.peers.offers.get(want) ?? [])] : own;
  }

  /** What only reads is answered here, since the caller most likely means this host's files. */
  #complete(want: string, { version, driver, needed, host, near }: Request): Request {
    if (this.peers) near ||= this.offers.get(want)?.some(({ contract }) => contract.readOnly);
    return { version, driver, needed, host, near, pin: this.pins.get(want) };
  }

  #hint(what: string, known: Iterable<string>): string {
    const names = [...known];
    const more = names.length > NAMED_IN_MESSAGES ? ", ..." : "";
    const listed = names.slice(0, NAMED_IN_MESSAGES).join(", ") || "none";
    const faults = this.scanProblems.slice(0, NAMED_IN_MESSAGES).map(({ message }) => message);
    return [`Known ${what}: ${listed}${more}.`, ...faults].join("\n");
  }
}
