import { count } from "../count.js";
import { leavesOf, stringsOf } from "../json.js";
import type { Parts } from "../target.js";
import type { Change } from "./candidate.js";
import type { Labels } from "./labels.js";
import type { Lesson } from "./lessons.js";
import { coverLabels, type Limit, pickTelling } from "./pick-examples.js";

/** Each limit includes what the skill already holds, so repeated runs cannot pile examples up. */
const BANK: Limit = { count: 2000, characters: 500_000 };
const FIXED: Limit[] = [
  { count: 56, characters: 7000 },
  { count: 16, characters: 8000 },
];
/** In characters: what the examples chosen for one run may add to its prompt. */
const SHOWN_PER_CALL = 10_000;
/** A likely answer is learnt from examples that quote their input. From fewer, it is mostly wrong. */
const FEWEST_TO_HINT = 50;
const SHOWN_WITH_HINT = 2;

/** Every lesson that fits, for the runner to choose from on each run. */
export function bankChanges(lessons: Lesson[], labels: Labels, parts: Parts): Change[] {
  const chosen = new Set(coverLabels(lessons, labels, roomLeft(BANK, parts.bank)));
  const picked = lessons.filter((lesson) => chosen.has(lesson));
  if (picked.length === 0) return [];
  if (parts.bank.length > 0) {
    return [adding(picked, "bank", `add ${count(picked.length, "example")} to the bank`)];
  }
  const meanSize = picked.reduce((sum, { size }) => sum + size, 0) / picked.length;
  // Copying spans into the right fields takes more examples to learn than choosing a label.
  const wanted = labels.hasFreeText ? 8 : 4;
  const examplesPerCall = Math.max(1, Math.min(wanted, Math.floor(SHOWN_PER_CALL / meanSize)));
  const bank = (examples_per_call: number, bank_hint: boolean): Change => {
    const shown = `${examples_per_call} shown per run${bank_hint ? " with a likely answer" : ""}`;
    const note = `add a bank of ${count(picked.length, "example")}, ${shown}`;
    return { ...adding(picked, "bank", note), bankUse: { examples_per_call, bank_hint } };
  };
  const plain = bank(examplesPerCall, false);
  const canHint = labels.hasFreeText && picked.filter(quotesItsInput).length >= FEWEST_TO_HINT;
  return canHint ? [bank(Math.min(examplesPerCall, SHOWN_WITH_HINT), true), plain] : [plain];
}

function quotesItsInput({ example }: Lesson): boolean {
  const text = leavesOf(example.input).join("\n");
  return stringsOf(example.output).some((leaf) => text.includes(leaf));
}

/** A longer and a shorter list of examples to show on every run. */
export function fixedChanges(lessons: Lesson[], labels: Labels, parts: Parts, confused: string[]) {
  return FIXED.map((limit) =>
    pickTelling(lessons, labels, confused, roomLeft(limit, parts.examples)),
  )
    .filter((picked) => picked.length > 0)
    .map((picked) => adding(picked, "examples", `add ${count(picked.length, "fixed example")}`));
}

function adding(lessons: Lesson[], list: "bank" | "examples", note: string): Change {
  const added = lessons.map(({ example }) => example);
  return {
    kind: "examples",
    note,
    copied: lessons.map((lesson) => lesson.case),
    apply: (parts) => ({ ...parts, [list]: [...parts[list], ...added] }),
  };
}

function roomLeft(limit: Limit, held: Parts["bank"]): Limit {
  return {
    count: limit.count - held.length,
    characters: limit.characters - JSON.stringify(held).length,
  };
}
