import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { findPostgres, startPostgres } from "../src/testing.js";

export function scratchDir() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "efi-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Defines tests that share a real server, which is up by the time that they run. */
export function onPostgres(define) {
  describe.skipIf(!findPostgres())("on PostgreSQL", () => {
    const server = {};
    beforeAll(async () => void Object.assign(server, await startPostgres()));
    afterAll(() => server.remove());
    define(server);
  });
}

/** Defines the same tests twice. `newStore` gives the `store` setting of an empty one. */
export function onEachStore(define) {
  describe("on SQLite", () => define(async () => join(scratchDir(), "events.db"), false));
  onPostgres((server) => define(() => server.createDatabase(), true));
}

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
