import type { JsonSchema, Path } from "../schema/json-schema.js";

export type Tier = "main" | "small";
export type Format = "json" | "md";

export interface Example {
  input: unknown;
  output: unknown;
}

/** What `skill.edit` may change. */
export interface Parts {
  texts: Record<string, string>;
  examples: Example[];
  bank: Example[];
}

export interface Problem {
  severity: "error" | "advice";
  message: string;
  line?: number;
}

/** What goes in or comes out: JSON under a schema, or else text. */
export interface Port {
  description?: string;
  schema: JsonSchema | null;
  /** Where the file gives the schema. */
  path: Path;
}

export interface Route {
  /** Taken when these fields of the phase's output have these values. */
  if?: Record<string, unknown>;
  to: string;
}

/** The route that ends a run. */
export const end = "end";

export interface Phase {
  /** The only phase of a skill that declares none has no name. */
  name?: string;
  instructions: string;
  output: Port;
  /** The last has no condition. */
  routes: Route[];
  maxVisits: number;
}

/** How a run uses the bank, under the keys that a skill file has for it. */
export interface BankUse {
  examples_per_call?: number;
  bank_hint?: boolean;
}

/** A skill of either format. */
export interface Skill {
  format: Format;
  /** A Markdown skill may leave its name to its folder. */
  name?: string;
  description: string;
  tier: Tier;
  input: Port;
  output: Port;
  literal?: string[];
  criteria: string[];
  parts: Parts;
  examplesPerCall: number;
  bankHint: boolean;
  phases: [Phase, ...Phase[]];
  /** Keys of the front matter that mean nothing to the runner. */
  otherKeys: string[];
  /** The line of the value at `path`, or of the nearest one around it. */
  lineOf(path: Path): number;
}

export const defaultExamplesPerCall = 4;

export function onlyPhase(instructions: string, output: Port): Phase {
  return { instructions, output, routes: [{ to: end }], maxVisits: 1 };
}

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

export function lineEnding(source: string): string {
  return source.includes("\r\n") ? "\r\n" : "\n";
}
