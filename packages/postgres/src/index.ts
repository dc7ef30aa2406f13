import type { OpenSharedStore } from "@efi/kernel/store";
import { join } from "./calls/link.js";
import { Database } from "./database/database.js";
import { prune } from "./events/prune.js";
import { readEvents } from "./events/read.js";
import { search } from "./events/search.js";
import { copyEvents, createWriter } from "./events/write.js";

/** The kernel calls this when its `store` is a postgres:// URL. It connects on first use. */
export const openStore: OpenSharedStore = (url, { reconnectMs }) => {
  const db = new Database(url, reconnectMs);
  const writer = createWriter(db);
  return {
    append: writer.append,
    async read({ text, ...filter }) {
      await writer.settled();
      return text === undefined ? readEvents(db, filter) : search(db, text, filter);
    },
    async prune(before) {
      await writer.settled();
      return prune(db, before);
    },
    copy: (events) => copyEvents(db, events),
    join: (options) => join(db, options),
    async close() {
      await writer.settled();
      await db.close();
    },
  };
};
