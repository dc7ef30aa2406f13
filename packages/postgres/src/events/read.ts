import type { Event, EventFilter } from "@efi/kernel/store";
import type { Database } from "../database/database.js";
import { filterSql } from "./filter-sql.js";
import { type Row, toEvent } from "./row.js";

export async function readEvents(db: Database, filter: EventFilter): Promise<Event[]> {
  const { condition, values } = filterSql(filter);
  const rows = await db.query<Row>(
    `SELECT * FROM efi.events WHERE ${condition}
     ORDER BY seq ${filter.order === "desc" ? "DESC" : "ASC"} LIMIT $${values.length + 1}`,
    [...values, filter.limit],
  );
  return rows.map(toEvent);
}
