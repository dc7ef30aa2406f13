import { type Command, Option } from "commander";
import type { Event, EventFilter, EventLog } from "../events/event.js";
import { DEFAULT_STORE } from "../events/index.js";
import { isRecord } from "../is-record.js";
import { KernelError } from "../kernel-error.js";
import { withLog, withView } from "./session.js";
import { type GlobalOptions, interruption, print, repeated, say, wholeNumber } from "./terminal.js";

const PAGE = 1000;
const DAY_MS = 86_400_000;
const LOG_KINDS = ["driver_output", "driver_started", "driver_ended", "driver_gave_up"];

type Query = EventFilter & { follow?: boolean };

export function addLogCommands(program: Command): void {
  const flags = () => program.opts<GlobalOptions>();
  const reading = (command: Command) =>
    command
      .option(
        "-n, --limit <count>",
        "only the last so many, or the first after --after",
        wholeNumber,
      )
      .option("--after <seq>", "only past this cursor", wholeNumber)
      .option("-f, --follow", "keep showing new ones");

  const show = (query: Query, render: (event: Event) => string) =>
    withLog(flags(), query.follow === true, async (log) => {
      let shown = 0;
      for await (const event of select(log, query)) {
        await print(flags(), event, () => render(event));
        shown++;
      }
      return shown;
    });

  reading(program.command("logs <driver>"))
    .description("show what a driver printed, and its starts and ends")
    .action(async (driver: string, query: Query) => {
      if (await show({ ...query, driver, kind: LOG_KINDS }, renderLog)) return;
      const { drivers } = await withView(flags(), (session) => session.list(null));
      const names = drivers.map(({ name }) => name);
      if (names.includes(driver)) return say(`${driver} has logged nothing.`);
      const message = `There is no driver ${driver}. \`efi list\` shows them.`;
      throw new KernelError("unknown_driver", message);
    });

  reading(program.command("events"))
    .description("show the event log, one event a line")
    .option("--kind <kind>", "only this kind; may be repeated", repeated)
    .option("--driver <name>", "only from this driver")
    .option("--subject <subject>", "only about this")
    .option("--call <id>", "only of this call")
    .addOption(new Option("--text <words>", "search, best match first").conflicts("follow"))
    .action(async (query: Query) => void (await show(query, renderEvent)));

  program
    .command("prune")
    .description("drop old events, except those marked audit")
    .requiredOption("--older-than <days>", "their least age", wholeNumber)
    .action(async ({ olderThan }: { olderThan: number }) => {
      const before = new Date(Date.now() - olderThan * DAY_MS);
      const dropped = await withLog(flags(), false, (log) => log.prune({ before }));
      await print(flags(), { dropped }, () => `Dropped ${dropped} events.`);
    });

  program
    .command("copy-log [file]")
    .description("copy a SQLite log into the shared store; it is safe to repeat")
    .action(async (file = DEFAULT_STORE) => {
      const { copyLog } = await import("./copy-log.js");
      const counts = await copyLog(file, flags());
      const { copied, present } = counts;
      await print(flags(), counts, () => `Copied ${copied} events; ${present} were there already.`);
    });
}

/** Reads page by page, so a log of any size streams in little memory. */
async function* select(log: EventLog, { follow, limit, ...filter }: Query): AsyncIterable<Event> {
  if (filter.text !== undefined) return yield* await log.read({ ...filter, limit: limit ?? 20 });
  const signal = follow ? interruption() : undefined;
  let { after } = filter;
  if (limit !== undefined && after === undefined) {
    const last = await log.read({ ...filter, order: "desc", limit: limit + 1 });
    after = last[limit]?.seq ?? 0;
  }
  if (follow) return yield* log.follow({ ...filter, after, signal });
  for (let left = limit ?? Infinity; left > 0; left -= PAGE) {
    const page = await log.read({ ...filter, after, limit: Math.min(left, PAGE) });
    yield* page;
    if (page.length < PAGE) return;
    after = page.at(-1)?.seq;
  }
}

function renderEvent({ seq, time, driver, kind, subject, data }: Event): string {
  return [seq, time, driver, kind, ...(subject ? [subject] : []), JSON.stringify(data)].join("  ");
}

function renderLog({ kind, time, data }: Event): string {
  const { text, pid, how } = isRecord(data) ? data : {};
  if (kind === "driver_output") return String(text);
  if (kind === "driver_started") return `[${time} started as process ${pid}]`;
  if (kind === "driver_gave_up") return `[${time} crashed too often, and is not restarted]`;
  // The lines after the first repeat the end of its output.
  return `[${time} ${String(how).replace(/:\n.*/s, "")}]`;
}
