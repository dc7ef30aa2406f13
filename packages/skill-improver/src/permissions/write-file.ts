import { randomUUID } from "node:crypto";
import { constants, open, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import type { EventLog, Writer } from "../target.js";
import { makeFolder, moveInto, OWNER_ONLY, stagedPath, writeCopy } from "./atomic-file.js";
import { isWithin, realPath } from "./real-path.js";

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
  stage(path: string, content: string | Uint8Array): Promise<void>;
  commit(path: string): Promise<void>;
  unstage(path: string): Promise<void>;
  remove(path: string): Promise<void>;
}

export interface WriterOptions {
  /** Folders or files. */
  allow: string[];
  /** Files that are allowed too, and that belong to the project and not to its private state. */
  shared?: string[];
  events: EventLog;
  /** The skill that denials are logged under, and what they tell the user to do. */
  subject?: string;
  advice?: string;
}

/** A new file of state is readable by its owner only. A replaced file keeps its mode. */
export function createWriter(options: WriterOptions): StagingWriter {
  const {
    allow,
    shared = [],
    events,
    subject,
    advice = "It lies outside the allow list.",
  } = options;

  async function permit(path: string) {
    const real = await realPath(path);
    const zones = await Promise.all([...allow, ...shared].map(resolveZone));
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

  async function write(copy: string, file: string, content: string | Uint8Array) {
    const isShared = (await Promise.all(shared.map(resolveZone))).includes(file);
    await writeCopy(copy, content, { file, isShared });
  }

  return {
    permit,
    async writeFile(path, content) {
      const file = await permit(path);
      const copy = stagedPath(file, randomUUID());
      try {
        await write(copy, file, content);
        await moveInto(copy, file);
      } catch (error) {
        await rm(copy, { force: true });
        throw error;
      }
    },
    async appendFile(path, content) {
      const real = await permit(path);
      await makeFolder(dirname(real));
      const handle = await open(real, APPEND, OWNER_ONLY);
      await handle.appendFile(content).finally(() => handle.close());
    },
    async stage(path, content) {
      const file = await permit(path);
      await rm(stagedPath(file), { force: true });
      await write(stagedPath(file), file, content);
    },
    async commit(path) {
      const file = await permit(path);
      await moveInto(stagedPath(file), file);
    },
    unstage: async (path) => rm(stagedPath(await permit(path)), { force: true }),
    remove: async (path) => rm(await permit(path), { force: true }),
  };
}

/** A folder may be a symlink. An allowed file that is one does not allow what it points to. */
async function resolveZone(path: string) {
  const isFolder = (await ifExists(stat(path)))?.isDirectory();
  return isFolder ? realPath(path) : join(await realPath(dirname(path)), basename(path));
}
