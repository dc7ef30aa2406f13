import { sameExamples } from "./example-lines.js";
import { InvalidSkill } from "./invalid-skill.js";
import { editJson } from "./json/edit-json.js";
import { editMarkdown } from "./markdown/edit-markdown.js";
import { parseSkill } from "./parse-skill.js";
import type { BankUse, Format, Parts } from "./skill.js";

export interface SkillEdit extends BankUse {
  source: string;
  format: Format;
  /** What is left out stays as it is. */
  parts: Partial<Parts>;
}

export function editSkill({ source, format, parts: given, ...use }: SkillEdit): string {
  const skill = parseSkill(source, format);
  const parts = {
    texts: { ...skill.parts.texts, ...given.texts },
    examples: given.examples ?? skill.parts.examples,
    bank: given.bank ?? skill.parts.bank,
  };
  const names = Object.keys(skill.parts.texts);
  const stray = Object.keys(parts.texts).find((name) => !names.includes(name));
  if (stray !== undefined) throw refusal(`it has no text "${stray}", only ${names.join(", ")}`);

  const { examples_per_call = skill.examplesPerCall, bank_hint = skill.bankHint } = use;
  const changedUse = {
    ...(examples_per_call !== skill.examplesPerCall && { examples_per_call }),
    ...(bank_hint !== skill.bankHint && { bank_hint }),
  };
  const edited = (format === "json" ? editJson : editMarkdown)(source, skill, parts, changedUse);
  const lost = firstDifference(parseSkill(edited, format).parts, parts);
  if (lost) throw refusal(`${lost} would not read back as given; check its headings and fences`);
  return edited;
}

/** Markdown that is spliced in can change how the text around it is read. */
function firstDifference(after: Parts, parts: Parts): string | undefined {
  const words = (text = "") => text.trim().split(/\s+/).join(" ");
  if (!sameExamples(after.examples, parts.examples)) return "examples";
  if (!sameExamples(after.bank, parts.bank)) return "example_bank";
  const names = Object.keys(parts.texts);
  return names.find((name) => words(after.texts[name]) !== words(parts.texts[name]));
}

function refusal(cause: string): InvalidSkill {
  return new InvalidSkill([{ message: `cannot be edited: ${cause}` }]);
}
