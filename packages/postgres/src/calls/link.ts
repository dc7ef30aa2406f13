import { randomBytes } from "node:crypto";
import { KernelError, type Link, type Membership, within } from "@efi/kernel/store";
import { batch } from "../batch.js";
import type { Database } from "../database/database.js";
import { Inbox } from "./inbox.js";
import { Outbox } from "./outbox.js";
import { ROSTER_CHANNEL, Roster } from "./roster.js";
import { openSession } from "./session.js";
import { CANCELS, REPLIES } from "./statements.js";
import { sweep } from "./sweep.js";
import { workQueue } from "./work-queue.js";

const BEATS_PER_LEASE = 5;
/** How long a closing kernel waits for its last replies and cancellations to be stored. */
const PARTING_MS = 2000;

/** Enters a kernel in the roster, and keeps it there until the link is closed. */
export async function join(db: Database, options: Membership): Promise<Link> {
  const { hostMs } = options;
  const id = randomBytes(9).toString("hex");
  const self = { id, ...options };
  const session = openSession(db, {
    [REPLIES + id]: (call) => outbox.collect(call),
    [CANCELS + id]: (cancel) => inbox.cancel(JSON.parse(cancel)),
    [ROSTER_CHANNEL]: () => void tick(),
  });
  const roster = new Roster(session, self);
  const outbox = new Outbox(db, self, () => roster.hosts);
  const inbox = new Inbox(db, self);
  let stopWorking: Promise<() => Promise<void>> | undefined;
  let hasWarned = false;
  let sweepAt = performance.now() + hostMs;

  const beats = batch<void, void>(async () => {
    const began = performance.now();
    try {
      await roster.beat();
      db.outage.end();
      hasWarned = false;
    } catch (cause) {
      const error = db.explain(cause);
      if (!db.outage.isLong(began)) throw error;
      outbox.failAll(error);
      // A host has no caller of its own to hear of it.
      if (roster.serving && !hasWarned) process.emitWarning(error.message);
      hasWarned = true;
      throw error;
    }
  });

  // Apart from the beats, so that a slow review cannot cost this kernel its lease.
  const reviews = batch<void, void>(async () => {
    await Promise.all([outbox.review(), inbox.review()]);
    if (performance.now() < sweepAt) return;
    sweepAt = performance.now() + hostMs;
    await sweep(db, hostMs);
  });

  /** What fails is tried again at the next tick. */
  const tick = () =>
    beats
      .add()
      .then(() => reviews.add())
      .catch(() => {});

  try {
    await db.ready();
    await beats.add();
  } catch (error) {
    await session.end();
    throw error;
  }
  const timer = setInterval(tick, hostMs / BEATS_PER_LEASE).unref();

  return {
    id,
    hosts: () => roster.hosts,
    refresh: () => beats.add(),
    send: (call, to, signal) => outbox.send(call, to, signal),

    async serve(server) {
      if (stopWorking) throw new KernelError("already_serving", "This kernel serves already.");
      const { concurrency, offers } = server;
      const lanes = offers().map(({ lane }) => lane);
      const take = (call: string) => inbox.take(call, server);
      stopWorking = workQueue(db, { host: id, lanes, concurrency, take });
      roster.serving = () => ({ concurrency, offers: offers() });
      await Promise.all([stopWorking, beats.add()]);
    },

    async withdraw() {
      if (!stopWorking) return;
      roster.serving = undefined;
      (await stopWorking)().catch(() => {});
      await within(PARTING_MS, beats.add());
    },

    async close() {
      await within(PARTING_MS, Promise.all([inbox.settled(), outbox.settled()]));
      clearInterval(timer);
      await within(
        PARTING_MS,
        beats.settled().then(() => roster.leave()),
      );
      await within(PARTING_MS, session.end());
    },
  };
}
