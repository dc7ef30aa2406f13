import { randomUUID } from "node:crypto";
import { deferred, KernelError, type Server } from "@efi/kernel/store";
import { batch } from "../batch.js";
import type { Database, Statement } from "../database/database.js";
import type { Self } from "./roster.js";
import { CALLS, type Cancel } from "./statements.js";
import { tooLarge } from "./too-large.js";

interface InHand {
  controller: AbortController;
  isClaimed: boolean;
  done?: Promise<void>;
}

/** The calls that this kernel has taken, from the claim to the reply. */
export class Inbox {
  readonly #inHand = new Map<string, InHand>();

  readonly #claims = batch(async (ids: string[]) => {
    type Row = { id: string; request: string; ms: number };
    const rows = await this.#query<Row>(CALLS.claim, this.self.name, randomUUID(), ids);
    return new Map(rows.map((row) => [row.id, row]));
  });
  readonly #replies = batch((rows: { id: string; reply: string }[]) =>
    this.#query(
      CALLS.reply,
      JSON.stringify(rows),
      rows.map(({ id }) => id),
    ),
  );

  constructor(
    private readonly db: Database,
    private readonly self: Self,
  ) {}

  /** Resolves when the host is free for the next, and rejects if the call could not be claimed. */
  async take(id: string, server: Server): Promise<void> {
    if (this.#inHand.has(id)) return;
    const call: InHand = { controller: new AbortController(), isClaimed: false };
    const freed = deferred();
    this.#inHand.set(id, call);
    call.done = this.#answer(id, call, server, freed.resolve)
      .then(freed.resolve, freed.reject)
      .finally(() => this.#inHand.delete(id));
    return freed.promise;
  }

  cancel({ id, code = "cancelled", message = "The call's caller has gone." }: Cancel): void {
    this.#inHand.get(id)?.controller.abort(new KernelError(code, message));
  }

  /** Cancels the calls that nobody waits for, in case the notice was missed. */
  async review(): Promise<void> {
    const ids = [...this.#inHand].filter(([, call]) => call.isClaimed).map(([id]) => id);
    if (ids.length === 0) return;
    const wanted = new Set((await this.#query<Cancel>(CALLS.stillWanted, ids)).map(({ id }) => id));
    for (const id of ids) if (!wanted.has(id)) this.cancel({ id });
  }

  settled(): Promise<unknown> {
    return Promise.all([...this.#inHand.values()].map(({ done }) => done));
  }

  async #answer(id: string, call: InHand, server: Server, free: () => void): Promise<void> {
    const { signal } = call.controller;
    const claimed = (await this.#claims.add(id)).get(id);
    if (!claimed || signal.aborted) return;
    call.isClaimed = true;
    const sent = { ...JSON.parse(claimed.request), timeoutMs: claimed.ms };
    const answer = JSON.stringify(await server.answer(sent, signal, free));
    const refusal = tooLarge(answer, `The answer to ${sent.want}`, this.self);
    const reply = refusal ? JSON.stringify(refusal) : answer;
    free();
    await this.#replies.add({ id, reply }, reply.length);
  }

  /** A claim or a reply that was given up on would leave the caller waiting for a live host. */
  #query<Row extends object>(statement: Statement, ...values: unknown[]) {
    return this.db.query<Row>(statement, [this.self.id, ...values], { patient: true });
  }
}
