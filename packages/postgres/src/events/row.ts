import type { Event } from "@efi/kernel/store";

export type Row = Omit<Event, "seq" | "time" | "data"> & { seq: string; time: Date; data: string };

/** A column cannot hold NUL or half a surrogate pair, so names are escaped as in JSON. */
export function escaped(name: string): string {
  return JSON.stringify(name).slice(1, -1);
}

function unescaped(column: string): string {
  return column.includes("\\") ? JSON.parse(`"${column}"`) : column;
}

export function toRow({ seq, time, driver, kind, call, subject, audit, data }: Event): Row {
  return {
    seq: String(seq),
    time: new Date(time),
    driver: escaped(driver),
    kind: escaped(kind),
    call: call && escaped(call),
    subject: subject && escaped(subject),
    audit,
    data: JSON.stringify(data),
  };
}

export function toEvent({ seq, time, driver, kind, data, call, subject, audit }: Row): Event {
  return {
    seq: Number(seq),
    time: time.toISOString(),
    driver: unescaped(driver),
    kind: unescaped(kind),
    data: JSON.parse(data),
    call: call && unescaped(call),
    subject: subject && unescaped(subject),
    audit,
  };
}
