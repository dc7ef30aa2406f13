// Reads and searches in a large log. Each query runs in a fresh process, which reports its memory.
// Usage: tsx src/kernel/log.ts [events] [the URL of an empty PostgreSQL database]
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type EventFilter, openEventLog } from "@efi/kernel/events";
import { rounded, scratchDir } from "../measure.js";

const count = Number(process.argv[2] ?? 1_000_000);
const url = process.argv[3];
const store = url ?? join(scratchDir(), "events.db");
const PHRASES = ["where is the order", "please refund my card", "我想申请退款", "the login fails"];
const kinds = ["started", "finished"];

const QUERIES: Record<string, EventFilter> = {
  "last 2,000 of a busy subject": { subject: "busy", order: "desc", limit: 2000 },
  "the same, of two kinds": { subject: "busy", kind: kinds, order: "desc", limit: 2000 },
  "last 2,000 of an old subject": { subject: "old", order: "desc", limit: 2000 },
  "a rare kind of a busy subject": { subject: "busy", kind: "rare" },
  "the oldest event, by a field": { kind: "finished", where: { id: "id-1" }, order: "desc" },
  "text: a rare word": { text: "ticket12346", limit: 20 },
  "text: common words": { text: "where is the refund for my card order please", limit: 20 },
  "text: Chinese": { text: "怎么申请退款", limit: 20 },
  "text: within a subject": { text: "the refund", subject: "busy", kind: kinds, limit: 20 },
  "text: within an old subject": { text: "the refund", subject: "old", limit: 20 },
};

const log = openEventLog(store);
const began = performance.now();
for (let n = 0; n < count; n++) {
  const written = log.append({
    driver: "app",
    kind: n % 50_000 === 49_999 ? "rare" : n % 2 === 0 ? "started" : "finished",
    subject: n < 5000 ? "old" : n % 5 === 0 ? `other-${n % 499}` : "busy",
    data: {
      id: `id-${n}`,
      input: { text: `${PHRASES[(n >> 1) % 4]} ticket${n % 100_000}` },
      ms: n,
    },
  });
  if (n % 5000 === 0) await written;
}
const filled = performance.now();
await log.read({ text: "order", limit: 1 });
const indexed = performance.now();
await log.close();
console.log({
  events: count,
  appendSeconds: rounded((filled - began) / 1000),
  firstIndexSeconds: rounded((indexed - filled) / 1000),
  ...(!url && { fileMb: rounded(statSync(store).size / 2 ** 20) }),
});

const script = fileURLToPath(new URL("programs/query.mjs", import.meta.url));
const rows = Object.entries(QUERIES).map(([label, filter]) => {
  const args = [script, store, JSON.stringify(filter)];
  return [label, JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }))];
});
console.table(Object.fromEntries(rows));
