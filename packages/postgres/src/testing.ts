import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";

export interface ScratchServer {
  /** Creates an empty database, and gives its URL. */
  createDatabase(options?: string): Promise<string>;
  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  stop(mode?: "fast" | "immediate"): Promise<void>;
  start(): Promise<void>;
  /** Stops the server and deletes its files. */
  remove(): Promise<void>;
}

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).reverse() : [];
  const path = process.env.PATH?.split(delimiter) ?? [];
  return [...path, ...debian.map((version) => join(DEBIAN, version, "bin"))].find((folder) =>
    existsSync(join(folder, "postgres")),
  );
}

/** A real server for tests and benchmarks: in a scratch folder, on loopback, with a password. */
export async function startPostgres(): Promise<ScratchServer> {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL's server is not installed.");
  const dir = mkdtempSync(join(tmpdir(), "efi-postgres-"));
  const owner = ownerOf(dir);
  const run = async (program: string, ...args: string[]) => {
    await promisify(execFile)(join(bin, program), ["-D", "data", ...args], { cwd: dir, ...owner });
  };

  const password = randomBytes(12).toString("hex");
  writeFileSync(join(dir, "password"), password);
  const access = ["--username=efi", "--pwfile=password", "--auth=scram-sha-256"];
  await run("initdb", ...access, "--encoding=UTF8", "--locale=C", "--no-sync");
  const port = await freePort();
  const urlOf = (database: string) => `postgres://efi:${password}@127.0.0.1:${port}/${database}`;
  const settings = `-h 127.0.0.1 -p ${port} -k ''`;
  let databases = 0;

  const server: ScratchServer = {
    async createDatabase(options = "") {
      const name = `scratch${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`CREATE DATABASE ${name} ${options}`).finally(() => client.end());
      return urlOf(name);
    },
    start: () => run("pg_ctl", "start", "--log=log", "-o", settings),
    stop: (mode = "fast") => run("pg_ctl", "stop", `--mode=${mode}`),
    async remove() {
      if (existsSync(join(dir, "data", "postmaster.pid"))) await server.stop("immediate");
      rmSync(dir, { recursive: true });
    },
  };
  await server.start();
  return server;
}

/** PostgreSQL refuses to run as root, so root hands the folder to `nobody`. */
function ownerOf(dir: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  const owner = { uid: id("-u"), gid: id("-g") };
  chownSync(dir, owner.uid, owner.gid);
  return owner;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
