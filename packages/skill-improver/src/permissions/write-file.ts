import { randomUUID } from "node:crypto";
import { constants, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import type { EventLog, Writer } from "../target.js";
import { isWithin, realPath } from "./real-path.js";

const OWNER_ONLY = 0o600;
const APPEND = constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | constants.O_NOFOLLOW;

export class PermissionError extends ImproverError {
  override name = "PermissionError";

  constructor(
    readonly path: string,
    advice: string,
  ) {
    super("permission_denied", `The improver may not write ${path}. ${advice}`);
  }
}

export interface StagingWriter extends Writer {
  /** The real path, if it may be written. Otherwise logs the denial and throws `PermissionError`. */
  permit(path: string): Promise<string>;
  /** A write in two steps, for a caller that holds a lock on `path` and acts between them. */
  staging(path: string): Promise<{
    write(content: Uint8Array): Promise<void>;
    exists(): Promise<boolean>;
    commit(): Promise<void>;
    discard(): Promise<void>;
  }>;
  remove(path: string): Promise<void>;
}

export interface WriterOptions {
  /** Folders or files. */
  allow: string[];
  events: EventLog;
  /** The skill that denials are logged under, and what they tell the user to do. */
  subject?: string;
  advice?: string;
}

/** A new file is readable by its owner only. A replaced file keeps its mode. */
export function createWriter(options: WriterOptions): StagingWriter {
  const { allow, events, subject, advice = "It lies outside the allow list." } = options;

  async function permit(path: string) {
    const real = await realPath(path);
    const zones = await Promise.all(allow.map(resolveZone));
    if (zones.some((zone) => isWithin(zone, real))) return real;
    await events.append({
      driver: "skill-improver",
      kind: "permission_denied",
      data: { op: "write_file", path, real_path: real },
      subject,
      audit: true,
    });
    throw new PermissionError(real, advice);
  }

  return {
    permit,
    async writeFile(path, content) {
      const staging = stagingFor(await permit(path), `${randomUUID()}.tmp`);
      try {
        await staging.write(content);
        await staging.commit();
      } catch (error) {
        await staging.discard();
        throw error;
      }
    },
    async appendFile(path, content) {
      const real = await permit(path);
      await makeFolder(dirname(real));
      const handle = await open(real, APPEND, OWNER_ONLY);
      await handle.appendFile(content).finally(() => handle.close());
    },
    staging: async (path) => stagingFor(await permit(path), "staged"),
    remove: async (path) => rm(await permit(path), { force: true }),
  };
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

/** A folder may be a symlink. An allowed file that is one does not allow what it points to. */
async function resolveZone(path: string) {
  const isFolder = (await ifExists(stat(path)))?.isDirectory();
  return isFolder ? realPath(path) : join(await realPath(dirname(path)), basename(path));
}

/** The staged copy lies beside the file, since a rename is atomic only within one file system. */
function stagingFor(file: string, suffix: string) {
  const staged = join(dirname(file), `.${basename(file)}.${suffix}`);
  const discard = () => rm(staged, { force: true });
  return {
    discard,
    exists: async () => (await ifExists(stat(staged))) !== undefined,
    async write(content: string | Uint8Array) {
      await makeFolder(dirname(file));
      const mode = (await ifExists(stat(file)))?.mode ?? OWNER_ONLY;
      const handle = await open(staged, "wx", OWNER_ONLY);
      try {
        await handle.writeFile(content);
        await handle.chmod(mode);
        await handle.sync();
      } finally {
        await handle.close();
      }
    },
    async commit() {
      await rename(staged, file);
      await syncFolder(dirname(file));
    },
  };
}

/** Makes a rename survive a power cut. Windows cannot sync a folder. */
async function syncFolder(path: string) {
  if (process.platform === "win32") return;
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
