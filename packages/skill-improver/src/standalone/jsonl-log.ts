import { open, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifExists } from "../if-exists.js";
import { ImproverError } from "../improver-error.js";
import { parseJson } from "../json.js";
import { makeFolder, OWNER_ONLY } from "../permissions/atomic-file.js";
import type { Event, EventFilter, EventLog } from "../target.js";

const FORMAT = 1;

/** An event log of one JSON object a line. An event's `seq` is its line number. */
export function openJsonlLog(path: string): EventLog {
  return {
    hasTextIndex: false,
    async append(event) {
      const time = new Date().toISOString();
      // Node 24 ends a line at these two separators as well.
      const line = JSON.stringify({ format: FORMAT, time, subject: null, ...event })
        .replaceAll("\u2028", "\\u2028")
        .replaceAll("\u2029", "\\u2029");
      await appendLine(path, line);
    },
    async read(filter) {
      const found: Event[] = [];
      for await (const event of readEvents(path)) if (matches(event, filter)) found.push(event);
      if (filter.order === "desc") found.reverse();
      return found.slice(0, filter.limit);
    },
  };
}

async function appendLine(path: string, line: string) {
  const folder = dirname(path);
  // The log holds live inputs, which must not be committed by accident.
  if (await makeFolder(folder)) await writeFile(join(folder, ".gitignore"), "*\n");
  const handle = await open(path, "a+", OWNER_ONLY);
  try {
    const { size } = await handle.stat();
    const { buffer } = await handle.read(Buffer.from("\n"), 0, 1, Math.max(0, size - 1));
    // A line that a crash cut short must not swallow this one.
    const bytes = Buffer.from(`${buffer.toString() === "\n" ? "" : "\n"}${line}\n`);
    // One write call, which other processes' appends cannot split.
    const { bytesWritten } = await handle.write(bytes);
    if (bytesWritten < bytes.length) throw new Error(`${path}: the disk is full`);
  } finally {
    await handle.close();
  }
}

async function* readEvents(path: string): AsyncIterable<Event> {
  const handle = await ifExists(open(path));
  let seq = 0;
  for await (const line of handle?.readLines() ?? []) {
    seq += 1;
    // A line cut short was never acknowledged, so it is no event.
    const event = Object(parseJson(line));
    if (event.format > FORMAT) {
      await handle?.close();
      const message = `${path}:${seq} has format ${event.format}, and this release reads ${FORMAT}.`;
      throw new ImproverError("newer_format", `${message} Upgrade.`);
    }
    if (event.kind) yield { ...event, seq };
  }
}

function matches(event: Event, filter: EventFilter): boolean {
  const { kind, subject, where = {}, after = 0, before = Infinity } = filter;
  return (
    event.seq > after &&
    event.seq < before &&
    (kind === undefined || [kind].flat().includes(event.kind)) &&
    (subject === undefined || event.subject === subject) &&
    Object.entries(where).every(([key, value]) => Object(event.data)[key] === value)
  );
}
