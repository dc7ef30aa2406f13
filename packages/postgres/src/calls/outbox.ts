import {
  type Address,
  type Deferred,
  deferred,
  type Host,
  type KernelError,
  type Outcome,
  type Reply,
  type SentCall,
} from "@efi/kernel/store";
import { batch } from "../batch.js";
import type { Database, Statement } from "../database/database.js";
import { numberWrites } from "../database/write-once.js";
import type { Self } from "./roster.js";
import { CALLS, type Cancel } from "./statements.js";
import { tooLarge } from "./too-large.js";

interface Pending {
  call: SentCall;
  to: Address;
  outcome: Deferred<Outcome>;
  isStored: boolean;
}

interface Whereabouts {
  id: string;
  host?: string | null;
  host_name?: string | null;
}

const NO_HOST_LEFT: Reply = {
  error: {
    code: "no_provider",
    message: "The hosts that could take the call left before one began it.",
  },
  fate: "undelivered",
};

/** The calls that this kernel has made, from the queue to their replies. */
export class Outbox {
  readonly #pending = new Map<string, Pending>();
  #count = 0;

  readonly #nextWrite = numberWrites();
  readonly #sends = batch((rows: object[]) =>
    this.#query(CALLS.send, JSON.stringify(rows), ...this.#nextWrite()),
  );
  readonly #drops = batch(async (drops: Cancel[]) => {
    await this.#sends.settled();
    await this.#query(
      CALLS.drop,
      JSON.stringify(drops),
      drops.map(({ id }) => id),
    );
  });
  readonly #reads = batch(async (ids: string[]) => {
    for (const row of await this.#query<Whereabouts & { reply: string }>(CALLS.readReplies, ids)) {
      this.#settle(row, JSON.parse(row.reply));
    }
  });

  constructor(
    private readonly db: Database,
    private readonly self: Self,
    private readonly hosts: () => Host[],
  ) {}

  async send(call: SentCall, to: Address, signal: AbortSignal): Promise<Outcome> {
    const { timeoutMs: ms, ...rest } = call;
    const request = JSON.stringify(rest);
    const refusal = tooLarge(request, `The call to ${call.want}`, this.self);
    if (refusal) return { reply: refusal };

    const id = `${this.self.id}-${++this.#count}`;
    const pending = { call, to, outcome: deferred<Outcome>(), isStored: false };
    this.#pending.set(id, pending);
    const abort = () => pending.outcome.reject(signal.reason);
    signal.addEventListener("abort", abort);

    this.#sends.add({ id, ms, request, ...to }, request.length).then(() => {
      pending.isStored = true;
    }, pending.outcome.reject);

    try {
      return await pending.outcome.promise;
    } finally {
      signal.removeEventListener("abort", abort);
      this.#pending.delete(id);
      const { code, message }: Partial<KernelError> = signal.reason ?? {};
      // If this fails, `review` will find the row.
      this.#drops.add({ id, code, message }).catch(() => {});
    }
  }

  /** If the read fails, `review` asks again. */
  collect(id: string): void {
    this.#reads.add(id).catch(() => {});
  }

  /** Notices are only a short cut: this finds every reply, and every call that will get none. */
  async review(): Promise<void> {
    if (this.#count === 0) return;
    const unseen = new Map([...this.#pending].filter(([, { isStored }]) => isStored));
    const stranded: string[] = [];

    type Row = Whereabouts & { answered: boolean; lost: boolean };
    for (const row of await this.#query<Row>(CALLS.review)) {
      const { id, host, answered, lost } = row;
      const pending = this.#pending.get(id);
      unseen.delete(id);
      if (!pending) this.#drops.add({ id }).catch(() => {});
      else if (answered) this.collect(id);
      else if (lost) this.#settle(row, hostLost(pending.call, row.host_name));
      else if (!host && !this.hosts().some((one) => canTake(one, pending.to))) stranded.push(id);
    }
    // The others took this kernel for dead, and dropped its calls.
    for (const [id, { call }] of unseen) this.#settle({ id }, hostLost(call));
    if (stranded.length === 0) return;
    for (const row of await this.#query<Whereabouts>(CALLS.recall, stranded)) {
      this.#settle(row, NO_HOST_LEFT);
    }
  }

  failAll(error: KernelError): void {
    for (const { outcome } of this.#pending.values()) outcome.reject(error);
  }

  settled(): Promise<unknown> {
    return this.#drops.settled();
  }

  #settle({ id, host, host_name: name }: Whereabouts, reply: Reply): void {
    this.#pending
      .get(id)
      ?.outcome.resolve({ host: host && name ? { id: host, name } : undefined, reply });
  }

  #query<Row extends object>(statement: Statement, ...values: unknown[]) {
    return this.db.query<Row>(statement, [this.self.id, ...values]);
  }
}

function canTake({ id, offers }: Host, { lane, only = id, avoid }: Address): boolean {
  return id === only && !avoid.includes(id) && offers.some((offer) => offer.lane === lane);
}

function hostLost({ want }: SentCall, name?: string | null): Reply {
  const host = name ? `the host ${name}` : "the other hosts";
  const message = `Contact with ${host} was lost during ${want}, which may have run.`;
  return { error: { code: "host_lost", message }, fate: "unanswered" };
}
