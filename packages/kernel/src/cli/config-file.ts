import { existsSync } from "node:fs";
import { z } from "zod";
import { DEFAULT_STORE } from "../events/index.js";
import { optionsSchema, serveSchema } from "../options.js";
import { parse, readJson } from "../parse.js";

const FILE = "efi.config.json";
const DEFAULT_FOLDERS = ["./drivers", "./驱动"];

/** The command line's say, which overrides the file's. */
export interface Flags {
  drivers?: string[];
  store?: string;
  host?: string;
  concurrency?: number;
}

const fileSchema = optionsSchema.omit({ redact: true }).extend({
  efi: z.literal(1, "this kernel reads format 1 only; upgrade @efi/kernel").optional(),
  drivers: z.array(z.string()).optional(),
  store: z.string().min(1).default(DEFAULT_STORE),
  concurrency: serveSchema.shape.concurrency,
  retentionDays: z.number().positive().optional(),
});

export function readConfig(flags: Flags) {
  const given = existsSync(FILE) ? readJson(FILE, "invalid_options") : {};
  const {
    efi: _,
    retentionDays,
    concurrency,
    ...file
  } = parse(fileSchema, given, "invalid_options", FILE);
  const drivers = flags.drivers ?? file.drivers ?? DEFAULT_FOLDERS.filter((dir) => existsSync(dir));
  const options = {
    ...file,
    drivers,
    store: flags.store ?? file.store,
    host: flags.host ?? file.host,
  };
  return { options, retentionDays, concurrency: flags.concurrency ?? concurrency };
}
