import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Row {
  id: string;
  input: { text: string };
  expected: { want: unknown };
}

export interface Task {
  name: string;
  draft: string;
  schema: object;
  train: Row[];
  /** Only `measure` reads these. An arm is handed the task without them. */
  test: Row[];
  gepa: { prompt: string; task_calls: number; reflection_calls: number; task_tokens: number };
}

/** `data` holds `tasks/<name>/` and `baselines/<name>.json`; see docs/benchmarks.md. */
export function loadTask(data: string, name: string): Task {
  const read = (...path: string[]) => readFileSync(join(data, ...path), "utf8");
  const rows = (file: string): Row[] =>
    read("tasks", name, file)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const { draft, gepa } = JSON.parse(read("baselines", `${name}.json`));
  const schema = JSON.parse(read("tasks", name, "output.schema.json"));
  return { name, draft, schema, train: rows("train.jsonl"), test: rows("test.jsonl"), gepa };
}
