import { INDEXED_KINDS } from "./database.js";
import type { EventFilter } from "./event.js";

export interface FilterSql {
  condition: string;
  values: (string | number)[];
  /** The planner has no statistics to go by, so the index is named. */
  index: string;
}

export function filterSql(filter: EventFilter): FilterSql {
  const terms = ["TRUE"];
  const values: (string | number)[] = [];
  const add = (term: string, ...bound: (string | number)[]) => {
    terms.push(term);
    values.push(...bound);
  };

  const kinds = filter.kind === undefined ? undefined : [filter.kind].flat();
  // An empty list matches nothing, and no event has an empty kind.
  if (kinds?.length === 0) kinds.push("");
  if (kinds) add(`kind IN (${kinds.map(() => "?").join()})`, ...kinds);
  for (const column of ["driver", "subject", "call"] as const) {
    const value = filter[column];
    if (value !== undefined) add(`${column} = ?`, value);
  }
  if (filter.after !== undefined) add("seq > ?", filter.after);
  if (filter.before !== undefined) add("seq < ?", filter.before);
  for (const [key, value] of Object.entries(filter.where ?? {})) {
    if (value === undefined) continue;
    // `instr` rules most rows out before their JSON is parsed.
    const json = JSON.stringify(value);
    add("instr(data, ?) AND data -> ? = ?", json, `$.${JSON.stringify(key)}`, json);
  }

  // The index has each kind apart, so a search among several could not stop at its first match.
  const seeksFirst = (kinds?.length ?? 0) > 1 && filter.where && filter.limit !== undefined;
  let index = "NOT INDEXED";
  if (filter.subject !== undefined) {
    index = `INDEXED BY ${kinds ? "by_subject_kind" : "by_subject"}`;
  } else if (kinds && !seeksFirst && !kinds.includes("call_completed")) {
    add(INDEXED_KINDS);
    index = "INDEXED BY by_kind";
  }
  return { condition: terms.join(" AND "), values, index };
}
