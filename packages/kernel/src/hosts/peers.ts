import { isReplica, type Provider, type Request } from "../calls/arbitrate.js";
import type { Call } from "../calls/call.js";
import { overloaded } from "../drivers/supervisor.js";
import { Unanswered, Undelivered } from "../hosting/instance.js";
import { KernelError } from "../kernel-error.js";
import type { Limits } from "../options.js";
import type { Address, Announcement, Host, Link, Outcome, SentCall } from "./link.js";

export interface RemoteOffer extends Announcement {
  version: string;
  host: string;
  remote: true;
  hostId: string;
  place: string;
}

export interface HostInfo {
  name: string;
  /** How many calls it takes at once. */
  concurrency: number;
  /** The contracts for which it has a healthy driver. */
  provides: string[];
}

/** What the serving hosts offer, and the way to call them. */
export class Peers {
  #hosts: Host[] = [];
  #offers = new Map<string, RemoteOffer[]>();
  readonly #pending = new Map<string, Set<Call>>();

  constructor(
    readonly link: Link,
    private readonly limits: Limits,
  ) {}

  get offers(): Map<string, RemoteOffer[]> {
    const hosts = this.link.hosts();
    if (hosts !== this.#hosts) this.#offers = offersOf(hosts, this.link.id);
    this.#hosts = hosts;
    return this.#offers;
  }

  describe(): HostInfo[] {
    return this.link.hosts().map(({ name, concurrency, offers }) => {
      const wants = offers.filter(({ unhealthy }) => !unhealthy).map(({ want }) => want);
      return { name, concurrency, provides: [...new Set(wants)].sort() };
    });
  }

  /** Queues the call for whichever of `best` and its equals among `eligible` is free first. */
  async invoke(call: Call, args: unknown, best: RemoteOffer, eligible: Provider[], ask: Request) {
    const { lane, driver } = best;
    const inLane = (this.#offers.get(call.want) ?? []).filter((offer) => offer.lane === lane);
    const isEqual = (offer: RemoteOffer) => eligible.includes(offer) && isReplica(offer, best);
    const avoid = inLane.filter((offer) => !isEqual(offer)).map(({ hostId }) => hostId);
    const only = typeof ask.host === "string" ? best.hostId : undefined;

    const { host, reply } = await this.#send(
      call,
      { driver, args, host: ask.host },
      { lane, only, avoid },
    );
    call.host = host?.name;
    if ("result" in reply) return reply.result;

    if (host) call.spent.push(placeOf(driver, host.id, this.link.id));
    else if (only) call.spent.push(best.place);
    else call.spent.push(...inLane.filter(isEqual).map(({ place }) => place));
    const { code, message, data } = reply.error;
    const error = new KernelError(code, message, { data });
    if (!reply.fate) throw error;
    throw reply.fate === "undelivered" ? new Undelivered(error) : new Unanswered(error);
  }

  async #send(
    call: Call,
    sent: Pick<SentCall, "driver" | "args" | "host">,
    to: Address,
  ): Promise<Outcome> {
    const { driver } = sent;
    const pending = this.#pending.get(driver) ?? new Set();
    if (pending.size >= this.limits.pendingCalls) {
      return { reply: { error: overloaded(driver, pending.size), fate: "undelivered" } };
    }
    this.#pending.set(driver, pending.add(call));
    call.waitOnPeer();
    const { id, want, depth, remainingMs: timeoutMs, signal } = call;
    return this.link
      .send({ ...sent, id, want, depth, timeoutMs }, to, signal)
      .finally(() => pending.delete(call));
  }
}

function offersOf(hosts: Host[], self: string): Map<string, RemoteOffer[]> {
  const byWant = new Map<string, RemoteOffer[]>();
  for (const { id, name, offers } of hosts) {
    for (const offer of offers) {
      const { want, driver, contract } = offer;
      const where = { host: name, hostId: id, place: placeOf(driver, id, self) };
      const remote = { ...offer, ...where, version: contract.version, remote: true } as const;
      byWant.set(want, [...(byWant.get(want) ?? []), remote]);
    }
  }
  return byWant;
}

/** A kernel that serves meets its own drivers twice, and a call must try each only once. */
function placeOf(driver: string, host: string, self: string): string {
  return host === self ? driver : `${driver} ${host}`;
}
