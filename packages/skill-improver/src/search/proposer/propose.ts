import { z } from "zod";
import { askStdlib } from "../../eval/ask-stdlib.js";
import { messageOf } from "../../message-of.js";
import type { Run, SkillContent } from "../../target.js";
import type { Change } from "../candidate.js";
import type { briefOf } from "./brief.js";
import * as edits from "./edits.js";
import { quotesAny } from "./quotes.js";

const MOST_CANDIDATES = 3;
const MOST_SUGGESTIONS = 3;
const LONGEST_SUMMARY = 6000;

const oneLine = (length: number) =>
  z.string().transform((text) =>
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, length),
  );

const candidate = z.object({
  note: oneLine(160).pipe(z.string().min(1)).catch("edit the instructions"),
  edits: z.array(edits.editSchema).min(1),
});

/** One malformed candidate does not spoil the others. */
const reply = z.object({
  candidates: z.array(candidate.optional().catch(undefined)),
  suggestions: z.array(oneLine(400)).catch([]),
});

export interface Attempt {
  note: string;
  outcome: string;
}

export interface ProposalRequest {
  ask: Run;
  /** The incumbent. */
  skill: SkillContent;
  /** The champion's. */
  texts: Record<string, string>;
  brief: ReturnType<typeof briefOf>;
  earlier: Attempt[];
  tracesSummary?: string;
  /** What no rule may quote. */
  unquotable: unknown[];
  signal?: AbortSignal;
}

export type Proposals = { changes: Change[]; suggestions: string[] } | { problem: string };

/** Asks the strong model for a few bounded edits. Its failure is a result, and never a throw. */
export async function propose(request: ProposalRequest): Promise<Proposals> {
  const { ask, skill, texts, brief, earlier, tracesSummary, signal } = request;
  const room = edits.longestFor(skill.parts.texts) - edits.lengthOf(texts);
  const answer = await askStdlib({
    ask: withoutThinking(ask),
    skill: "skill_improver",
    request: {
      texts,
      output_schema: skill.output,
      criteria: skill.criteria,
      ...brief,
      live_runs: tracesSummary?.slice(0, LONGEST_SUMMARY),
      earlier_attempts: earlier,
      limits: { edits: edits.MOST_EDITS, added_characters: Math.min(room, edits.LARGEST_ADDITION) },
    },
    reply,
    signal,
  }).catch((error: unknown) => ({ problem: messageOf(error) }));
  if ("problem" in answer) return answer;

  const { candidates, suggestions } = answer.value;
  const usable = candidates.filter((one) => one !== undefined).slice(0, MOST_CANDIDATES);
  if (usable.length === 0 && candidates.length > 0) return { problem: "its edits are malformed" };
  return {
    changes: usable.map((one) => toChange(one, request)),
    suggestions: suggestions.slice(0, MOST_SUGGESTIONS),
  };
}

function toChange(proposed: z.infer<typeof candidate>, request: ProposalRequest): Change {
  const { skill, unquotable } = request;
  const known = [...Object.values(skill.parts.texts), JSON.stringify(skill.output)].join("\n");
  return {
    kind: "wording",
    note: proposed.note,
    apply(parts) {
      const texts = edits.applyEdits(parts.texts, proposed.edits, skill.parts.texts);
      if (quotesAny(edits.addedText(proposed.edits), unquotable, known)) {
        throw new Error("it quotes a case instead of stating a rule");
      }
      return { ...parts, texts };
    },
  };
}

/** A draft inside a model's thinking is no answer, least of all when the thinking was cut off. */
function withoutThinking(ask: Run): Run {
  return async (...args) => {
    const answer = await ask(...args);
    if (typeof answer.output !== "string") return answer;
    const output = answer.output.replace(/^[\s\S]*<\/think(?:ing)?>|<think(?:ing)?>[\s\S]*/g, "");
    return { ...answer, output };
  };
}
