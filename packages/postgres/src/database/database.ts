import { setTimeout as sleep } from "node:timers/promises";
import { KernelError, messageOf, within } from "@efi/kernel/store";
import pg from "pg";
import { migrate } from "./migrate.js";
import { Outage } from "./outage.js";
import { labelOf } from "./url.js";

const CONNECTIONS = 5;
const RETRY_MS = 100;
/** SQLSTATEs that pass: lost connections, shutdown and start-up, too many clients, deadlock. */
const PASSING = /^(08|57P0[123]|53300|40)/;

/**
 * The queue fills and drains faster than its statistics follow. A plan made for an empty table
 * would scan all of a full one for every call.
 */
const PLANNER = "SET enable_seqscan = off; SET jit = off";

/** With a name, it is planned once for each connection. */
export interface Statement {
  name?: string;
  text: string;
}

/** A pool that rides out outages. A statement may run twice, so each must be safe to repeat. */
export class Database {
  readonly pool: pg.Pool;
  readonly config: pg.ClientConfig;
  readonly outage: Outage;
  readonly #label: string;
  readonly #clients = new Set<pg.Client>();
  #migration: Promise<void> | undefined;
  #hasConnected = false;

  constructor(
    url: string,
    readonly reconnectMs: number,
  ) {
    this.#label = labelOf(url);
    this.outage = new Outage(reconnectMs);
    this.config = {
      connectionString: url,
      fallback_application_name: "efi",
      connectionTimeoutMillis: reconnectMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: reconnectMs,
    };
    this.pool = new pg.Pool({
      ...this.config,
      max: CONNECTIONS,
      allowExitOnIdle: true,
      onConnect: (client) => client.query(PLANNER),
    });
    // A broken connection is dropped, and the query that meets it reports it.
    const ignore = () => {};
    this.pool.on("error", ignore).on("connect", (client) => {
      this.#clients.add(client.on("error", ignore).on("end", () => this.#clients.delete(client)));
    });
  }

  /** Gives up on an outage of `reconnectMs`. A `patient` one is tried until the pool is closed. */
  async query<Row extends object>(
    statement: string | Statement,
    values: unknown[] = [],
    { patient = false } = {},
  ): Promise<Row[]> {
    await this.ready();
    const query = { ...(typeof statement === "string" ? { text: statement } : statement), values };
    // Others may get through while this one does not, as when the server has no connection to spare.
    const own = new Outage(this.reconnectMs);
    for (let allowed = this.reconnectMs, wasSilent = false; ; await sleep(RETRY_MS)) {
      const began = performance.now();
      try {
        // A network that drops packets raises no error, so silence has to count as one. If the
        // server then answers a probe, the statement was merely slow, and gets twice the time.
        if (wasSilent) {
          await this.#run({ text: "SELECT" }, this.reconnectMs);
          [allowed, wasSilent] = [2 * allowed, false];
          own.end();
        }
        return await this.#run<Row>(query, allowed);
      } catch (error) {
        const isFinal = !isPassing(error) || this.outage.isLong(began) || own.isLong(began);
        if (this.pool.ending || (isFinal && !patient)) throw this.explain(error);
        wasSilent ||= /timeout/.test(messageOf(error));
      }
    }
  }

  async #run<Row extends object>(query: pg.QueryConfig, query_timeout: number): Promise<Row[]> {
    const { rows } = await this.pool.query<Row>({ ...query, ...{ query_timeout } });
    this.outage.end();
    return rows;
  }

  /** Resolves once the schema is current. */
  ready(): Promise<void> {
    this.#migration ??= migrate(this.pool, this.#label).then(
      () => {
        this.#hasConnected = true;
      },
      (error) => {
        this.#migration = undefined;
        throw this.explain(error);
      },
    );
    return this.#migration;
  }

  /** It has no `cause`, since some of the driver's errors hold the connection and its password. */
  explain(error: unknown): KernelError {
    if (error instanceof KernelError) return error;
    // Node tries each address of a host, and then gives an error with no message of its own.
    const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    if (!this.#hasConnected) {
      const advice = "Check the URL, the password and the server.";
      return new KernelError("connection_failed", `Cannot use ${this.#label}: ${cause}. ${advice}`);
    }
    if (!isPassing(error)) return new KernelError("log_failed", `${this.#label}: ${cause}.`);
    const message = `Lost the connection to ${this.#label}: ${cause}.`;
    return new KernelError(
      "connection_failed",
      `${message} It is made again once the server is back.`,
    );
  }

  async close(): Promise<void> {
    await within(this.reconnectMs, this.pool.end());
    // On a silent network a connection never hears goodbye, and would keep the process alive.
    for (const { connection } of this.#clients) connection.stream.destroy();
  }
}

function isPassing(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || PASSING.test(error.code ?? "");
}
