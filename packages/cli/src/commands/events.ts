import { Command } from "commander";
import { findProjectDir } from "../project-paths.js";
import { positiveInteger } from "../terminal/arguments.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { withEventLog } from "../with-event-log.js";

interface Options extends OutputOptions {
  kind?: string;
  skill?: string;
  last?: number;
}

const pageSize = 1000;

export const command = new Command("events")
  .description("print the event log, oldest first")
  .option("--kind <kind>", "only events of this kind, such as skill_improved")
  .option("--skill <name>", "only this skill's live runs and changes")
  .option("--last <count>", "only the newest events", positiveInteger)
  .action((options: Options) =>
    withEventLog(findProjectDir(), async (log) => {
      const [first] = await log.read({ limit: 1 });
      if (!first) return say("There are no events yet. `reyn run` records some.");
      const filter = { kind: options.kind, subject: options.skill };
      const newest = options.last
        ? await log.read({ ...filter, order: "desc", limit: options.last })
        : [];
      let after = (newest.at(-1)?.seq ?? 1) - 1;
      for (let more = true; more; ) {
        const page = await log.read({ ...filter, after, limit: pageSize });
        for (const event of page) {
          const { seq, time, kind, data } = event;
          print(options, event, () => `${seq}  ${time}  ${kind}  ${JSON.stringify(data)}`);
          after = seq;
        }
        more = page.length === pageSize;
        // A slow reader must not make the whole log pile up in memory.
        await new Promise((resolve) => process.stdout.write("", resolve));
      }
    }),
  );
