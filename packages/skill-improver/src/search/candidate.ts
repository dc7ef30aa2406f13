import { messageOf } from "../message-of.js";
import type { BankUse, Case, Editor, Parts, SkillContent } from "../target.js";

/** One idea. It may be applied to any candidate, which is how winners are merged. */
export interface Change {
  kind: "examples" | "wording";
  note: string;
  /** Throws where the change does not fit. */
  apply(parts: Parts): Parts;
  copied?: Case[];
  bankUse?: BankUse;
}

/** The incumbent with some changes. */
export interface Candidate {
  source: string;
  parts: Parts;
  changes: Change[];
}

export interface Workshop {
  incumbent: Candidate;
  /** A candidate that is new and valid, or the reason that it is not worth a call. */
  derive(parent: Candidate, change: Change): Promise<Candidate | string>;
  /** A candidate's text with other parts. */
  rewrite(candidate: Candidate, parts: Parts): Promise<string>;
}

export function createWorkshop(editor: Editor, source: string, skill: SkillContent): Workshop {
  const incumbent = { source, parts: skill.parts, changes: [] };
  const tried = new Set([source]);

  function write(parts: Parts, changes: Change[]) {
    return editor.edit(source, parts, changes.find(({ bankUse }) => bankUse)?.bankUse);
  }

  async function refuseNewErrors(edited: string) {
    const errors = errorsIn(await editor.read(edited));
    if (errors.length > errorsIn(skill).length) throw new Error(errors.at(-1)?.message);
  }

  return {
    incumbent,
    rewrite: ({ changes }, parts) => write(parts, changes),
    async derive(parent, change) {
      try {
        const changes = [...parent.changes, change];
        const parts = change.apply(parent.parts);
        const source = await write(parts, changes);
        if (tried.has(source)) return "it changes nothing, or has been tried";
        tried.add(source);
        await refuseNewErrors(source);
        return { source, parts, changes };
      } catch (error) {
        return messageOf(error);
      }
    },
  };
}

/** The runner's editor also lists what `skill check` would report. */
export function errorsIn(
  skill: SkillContent & { problems?: { severity: string; message: string }[] },
) {
  return skill.problems?.filter(({ severity }) => severity === "error") ?? [];
}

export function describe({ source, changes }: Candidate) {
  const note = changes.map((change) => change.note).join("; ");
  return { source, note, copied: changes.flatMap(({ copied = [] }) => copied) };
}
