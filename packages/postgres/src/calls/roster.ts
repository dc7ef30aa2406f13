import type { Host, Membership } from "@efi/kernel/store";
import type pg from "pg";

/** Tells every kernel that an announcement has changed. */
export const ROSTER_CHANNEL = "efi_hosts";

/** A kernel that only calls gets longer: nothing waits on it, and its process may be busy. */
const CALLER_LEASES = 6;

const RENEW = `
  UPDATE efi.hosts SET expires = now() + $2 * interval '1 ms' WHERE id = $1 AND revision = $3`;

const ANNOUNCE = `
  INSERT INTO efi.hosts VALUES ($1, now() + $2 * interval '1 ms', $4, $3)
  ON CONFLICT (id) DO UPDATE SET (expires, announcement, revision) = (excluded.expires, $4, $3)
  RETURNING CASE WHEN $3 > 0 THEN pg_notify('${ROSTER_CHANNEL}', '') END`;

// Nobody could renew while the server was down, so its start counts as a sign of life.
const BURY = `
  DELETE FROM efi.hosts
  WHERE expires < now() AND pg_postmaster_start_time() < now() - $1 * interval '1 ms'`;

export type Self = Membership & { id: string };

/** Who is alive. A kernel is, for as long as it has a row, and the database's clock decides. */
export class Roster {
  hosts: Host[] = [];
  /** What this kernel serves, if anything. */
  serving: (() => Pick<Host, "concurrency" | "offers">) | undefined;
  #announcement: string | null = null;
  #revision = 0;
  #version = "";
  #failedAt = -Infinity;
  #hasLeft = false;

  constructor(
    private readonly session: pg.Pool,
    private readonly self: Self,
  ) {}

  /** Renews this kernel's lease, ends those that ran out, and reads the rest. */
  async beat(): Promise<void> {
    if (this.#hasLeft) return;
    const { hostMs } = this.self;
    try {
      await this.#renew();
      // The others may have met the outage that this kernel did, and get time to come back.
      if (performance.now() > this.#failedAt + hostMs) await this.session.query(BURY, [hostMs]);
      await this.#read();
    } catch (error) {
      this.#failedAt = performance.now();
      throw error;
    }
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    await this.session.query("DELETE FROM efi.hosts WHERE id = $1", [this.self.id]);
  }

  async #renew(): Promise<void> {
    const { id, name, hostMs } = this.self;
    const announcement = this.serving ? JSON.stringify({ id, name, ...this.serving() }) : null;
    if (announcement !== this.#announcement) this.#revision++;
    this.#announcement = announcement;
    const hasServed = this.#revision > 0;
    const values = [id, hasServed ? hostMs : CALLER_LEASES * hostMs, this.#revision];
    const { rowCount } = await this.session.query(RENEW, values);
    if (!rowCount) await this.session.query(ANNOUNCE, [...values, announcement]);
  }

  /** Announcements hold whole schemas, so they are fetched only when one has changed. */
  async #read(): Promise<void> {
    const { rows } = await this.session.query<{ version: string; hosts: string[] | null }>(
      `SELECT version, CASE WHEN version <> $1 THEN hosts END AS hosts FROM (
         SELECT coalesce(string_agg(id || ' ' || revision, ',' ORDER BY id), '') AS version,
                coalesce(array_agg(announcement), '{}') AS hosts
         FROM efi.hosts WHERE announcement IS NOT NULL
       ) AS roster`,
      [this.#version],
    );
    for (const { version, hosts } of rows) {
      if (!hosts) continue;
      this.#version = version;
      const parsed = hosts.map((text): Host => JSON.parse(text));
      this.hosts = parsed.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    }
  }
}
