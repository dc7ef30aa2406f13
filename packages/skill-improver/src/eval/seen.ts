import { inputKey } from "../cases/input-key.js";
import { groupBy } from "../group-by.js";
import type { Case, Parts } from "../target.js";
import { checkOf, type Scorer } from "./scorer.js";

/**
 * Tells whether a case is among a skill's examples, shown or not, and so proves nothing about it.
 * It is `corrected` when the example's answer is no longer the one that the case expects.
 */
export function seenIn(
  { examples, bank }: Pick<Parts, "examples" | "bank">,
  scorer?: Scorer | "exact",
): (item: Case) => Promise<"seen" | "corrected" | undefined> {
  const byInput = groupBy([...examples, ...bank], ({ input }) => inputKey(input));

  return async (item) => {
    const taught = byInput.get(inputKey(item.input));
    if (!taught) return undefined;
    const check = item.expected === undefined ? undefined : checkOf(item, scorer);
    for (const { output } of taught) {
      if (check && !(await check(output)).pass) return "corrected";
    }
    return "seen";
  };
}
