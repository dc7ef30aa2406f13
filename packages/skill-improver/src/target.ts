export interface Usage {
  calls: number;
  input_tokens: number;
  output_tokens: number;
  cost: number | null;
}

/**
 * Runs a skill's exact text on one input. A thrown error whose `data.fault` is `"answer"` fails
 * the case; any other error is neither a pass nor a fail. `data.usage` counts what it spent.
 */
export type Run = (
  source: string,
  input: unknown,
  options: { signal?: AbortSignal; maxCalls?: number },
) => Promise<{ output: unknown; usage?: Partial<Usage> }>;

export interface Example {
  input: unknown;
  output: unknown;
}

/** What the improver may edit. Everything else in a skill is protected. */
export interface Parts {
  texts: Record<string, string>;
  examples: Example[];
  bank: Example[];
}

export interface SkillContent {
  parts: Parts;
  criteria: string[];
  /** JSON Schemas, or null for plain text. */
  input: object | null;
  output: object | null;
}

/** How a run uses the bank. */
export interface BankUse {
  examples_per_call?: number;
  bank_hint?: boolean;
}

/** Reads and rewrites one skill format. Both throw for a source that is not a valid skill. */
export interface Editor {
  /** Whether whatever runs the skill picks examples from `parts.bank`. */
  hasBank: boolean;
  read(source: string): Promise<SkillContent>;
  edit(source: string, parts: Parts, use?: BankUse): Promise<string>;
}

export interface Event {
  seq: number;
  time: string;
  kind: string;
  data: unknown;
  subject: string | null;
}

export interface EventFilter {
  kind?: string | string[];
  subject?: string;
  where?: Record<string, string | number | boolean>;
  text?: string;
  after?: number;
  before?: number;
  limit?: number;
  order?: "asc" | "desc";
}

export interface EventLog {
  /** False if `read` ignores `text`. */
  hasTextIndex?: boolean;
  append(event: {
    driver: string;
    kind: string;
    data: unknown;
    subject?: string;
    audit?: boolean;
  }): Promise<unknown>;
  read(filter: EventFilter): Promise<Event[]>;
}

/** The one way that the improver writes: checked against an allow list, and atomic. */
export interface Writer {
  writeFile(path: string, content: string | Uint8Array): Promise<void>;
  appendFile(path: string, content: string): Promise<void>;
}

/** A skill, and the means to run, edit and record it. */
export interface Target {
  name: string;
  file: string;
  run: Run;
  /** Runs the stdlib's prompts, text in and text out, on a strong model. */
  ask?: Run;
  editor: Editor;
  events: EventLog;
  /** Stands for the model and its settings. Without it, no answer is reused between processes. */
  fingerprint?: string;
  /** The same for the model behind `ask`. */
  askFingerprint?: string;
}

export interface Case {
  id: string;
  input: unknown;
  expected?: unknown;
  criteria?: string[];
  tags?: string[];
  must_pass?: boolean;
  /** `live`: made from feedback on a run. `model`: written by a model, and not yet reviewed. */
  origin?: "live" | "model";
}

export interface Progress {
  phase: string;
  done?: number;
  total?: number;
  /** Something to tell the user, such as the budget. */
  message?: string;
}
