import type { EventFilter } from "@efi/kernel/store";
import { escaped } from "./row.js";

export function filterSql(filter: EventFilter): { condition: string; values: unknown[] } {
  const terms = ["TRUE"];
  const values: unknown[] = [];
  const bind = (value: unknown) => `$${values.push(value)}`;

  if (filter.kind !== undefined) {
    // NULL keeps an empty list valid, and matches nothing.
    const kinds = [filter.kind].flat().map((kind) => bind(escaped(kind)));
    terms.push(`kind IN (${kinds.join() || "NULL"})`);
  }
  for (const column of ["driver", "subject", "call"] as const) {
    const value = filter[column];
    if (value !== undefined) terms.push(`${column} = ${bind(escaped(value))}`);
  }
  if (filter.after !== undefined) terms.push(`seq > ${bind(filter.after)}`);
  if (filter.before !== undefined) terms.push(`seq < ${bind(filter.before)}`);
  for (const [key, value] of Object.entries(filter.where ?? {})) {
    if (value === undefined) continue;
    const json = JSON.stringify(value);
    const field = `replace(data, '\\u', '\\/u')::json -> ${bind(JSON.parse(tame(JSON.stringify(key))))}::text`;
    // `strpos` rules most rows out before their JSON is parsed.
    terms.push(
      `CASE WHEN strpos(data, ${bind(json)}) > 0 THEN (${field})::text = ${bind(tame(json))} END`,
    );
  }
  return { condition: terms.join(" AND "), values };
}

/** PostgreSQL's JSON parser refuses some `\u` escapes, so both sides spoil them alike. */
function tame(json: string): string {
  return json.replaceAll("\\u", "\\/u");
}
