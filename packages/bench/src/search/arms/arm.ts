import type { CountingProxy } from "../proxy.js";
import type { Row, Task } from "../task.js";

/** The longest answer, in every arm. */
export const maxTokens = 192;

export interface Setting {
  task: Omit<Task, "test">;
  proxy: CountingProxy;
  /** An empty folder of the arm's own. */
  dir: string;
}

export interface Trained {
  answer(input: Row["input"]): Promise<unknown>;
  /** For an arm whose search was recorded elsewhere. */
  spent?: { calls: number; tokens: number };
  /** What the search said of its own result. */
  note?: string;
  close?(): Promise<void>;
}

export type Arm = (setting: Setting) => Promise<Trained>;

export function parseAnswer(content: string | undefined): unknown {
  try {
    return JSON.parse(content ?? "");
  } catch {
    return null;
  }
}
