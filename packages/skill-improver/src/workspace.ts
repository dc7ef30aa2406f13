import { existsSync } from "node:fs";
import { parse, resolve } from "node:path";
import { isEditable } from "./permissions/is-editable.js";
import { realPath } from "./permissions/real-path.js";
import { createWriter, type StagingWriter } from "./permissions/write-file.js";
import { openJsonlLog } from "./standalone/jsonl-log.js";
import { statePaths } from "./state-paths.js";
import type { EventLog } from "./target.js";

export interface WorkspaceOptions {
  file: string;
  /** By default the file's name, or its folder's for a `SKILL.md`. */
  name?: string;
  /** The project, whose `.reyn/` holds the state. By default the working directory. */
  dir?: string;
  /** By default `.reyn/events.jsonl`. */
  events?: EventLog;
  /** The folders whose skills may be changed. By default any but those of installed packages. */
  writable?: string[];
  maxVersions?: number;
}

/** One skill, its state and its log, and the only writer that may touch them. */
export interface Workspace {
  name: string;
  /** Whether `name` was made up from the path, so that another file may have it too. */
  nameIsGuessed: boolean;
  file: string;
  dir: string;
  maxVersions: number;
  events: EventLog;
  writer: StagingWriter;
  /** Appends an audit event about the skill. */
  log(kind: string, data: object): Promise<unknown>;
}

export async function openWorkspace(
  options: WorkspaceOptions,
  alsoAllow: string[] = [],
): Promise<Workspace> {
  const dir = await realPath(options.dir ?? ".");
  const file = await realPath(options.file);
  const name = options.name || nameFromPath(options.file);
  const paths = statePaths(dir);
  const events = options.events ?? openJsonlLog(paths.log);
  const writable = options.writable?.map((folder) => resolve(dir, folder));
  const state = [paths.gitignore, paths.proposals, paths.versions(name), paths.work(name)];
  const writer = createWriter({
    allow: state,
    shared: [...alsoAllow, ...((await isEditable(file, dir, writable)) ? [file] : [])],
    events,
    subject: name,
    advice:
      "PermissionError: only the project's own skills can change, never the stdlib's or a " +
      `package's. Copy the skill into reyn/project/${name}/, and that copy is used instead.`,
  });
  if (!existsSync(paths.gitignore)) await writer.writeFile(paths.gitignore, "*\n");

  return {
    name,
    nameIsGuessed: !options.name,
    file,
    dir,
    maxVersions: options.maxVersions ?? 10,
    events,
    writer,
    log: (kind, data) =>
      events.append({
        driver: "skill-improver",
        kind,
        data: { skill: name, ...data },
        subject: name,
        audit: true,
      }),
  };
}

export function nameFromPath(file: string): string {
  const { dir, base, name } = parse(resolve(file));
  return base.toLowerCase() === "skill.md" ? parse(dir).base : name;
}
