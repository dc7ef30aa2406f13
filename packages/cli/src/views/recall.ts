import { oneLine } from "../terminal/format.js";

const runFields = ["run_id", "input", "output", "error", "pass", "expected", "note"];

/** An event under a heading. A run shows what it was asked and what came of it. */
export function describeMatch(event: {
  time: string;
  kind: string;
  subject: string | null;
  data: unknown;
}): string {
  const data = Object(event.data);
  const fields = "run_id" in data ? runFields.filter((name) => name in data) : [];
  const lines = fields.map((name) => `${name}: ${oneLine(data[name], 200)}`);
  if (lines.length === 0) lines.push(oneLine(event.data, 200));
  const heading = `${event.time}  ${event.kind}  ${oneLine(event.subject ?? "")}`.trimEnd();
  return [heading, ...lines].join("\n  ");
}
