import { recall } from "@reyn/skill-improver/traces";
import { Command } from "commander";
import { findProjectDir } from "../project-paths.js";
import { positiveInteger } from "../terminal/arguments.js";
import { type OutputOptions, print, say } from "../terminal/output.js";
import { describeMatch } from "../views/recall.js";
import { withEventLog } from "../with-event-log.js";

interface Options extends OutputOptions {
  skill?: string;
  kind?: string;
  limit: number;
}

export const command = new Command("recall")
  .description("search the text of runs, feedback and other events, best match first")
  .argument("<query...>", "words in any language; an event needs only one of them")
  .option("--skill <name>", "only events about this skill")
  .option("--kind <kind>", "only events of this kind, such as run_skill_failed")
  .option("--limit <count>", "how many to show", positiveInteger, 10)
  .action(async (words: string[], options: Options) => {
    const notice = setTimeout(say, 1000, "Indexing new events. Later searches will be quick.");
    const found = await withEventLog(findProjectDir(), (events) =>
      recall({ ...options, events, query: words.join(" ") }),
    ).finally(() => clearTimeout(notice));
    print(options, found, () => found.map(describeMatch).join("\n\n") || "No event matches.");
  });
