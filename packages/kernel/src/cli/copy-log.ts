import { existsSync } from "node:fs";
import { openEventLog } from "../events/index.js";
import { isUrl, openSharedStore } from "../events/shared-store.js";
import { KernelError } from "../kernel-error.js";
import { type Flags, readConfig } from "./config-file.js";

const PAGE = 1000;

/** Copies in order, a page at a time, so that a copy which was cut short can be run again. */
export async function copyLog(file: string, flags: Flags) {
  const { store, limits } = readConfig(flags).options;
  if (!isUrl(store) || isUrl(file)) {
    const example = "efi --store postgres://user@host/database copy-log .efi/events.db";
    throw new KernelError("usage", `This copies a file into a shared store, as in: ${example}`);
  }
  if (!existsSync(file)) throw new KernelError("log_failed", `There is no event log ${file}.`);

  const source = openEventLog(file);
  const target = await openSharedStore(store, limits);
  const counts = { copied: 0, present: 0 };
  try {
    for (let after: number | undefined = 0; after !== undefined; ) {
      const page = await source.read({ after, limit: PAGE });
      const copied = await target.copy(page);
      counts.copied += copied;
      counts.present += page.length - copied;
      after = page[PAGE - 1]?.seq;
    }
    return counts;
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}
