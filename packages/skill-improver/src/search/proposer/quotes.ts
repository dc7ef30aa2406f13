import { plainText } from "../../gate/shingles.js";
import { leavesOf } from "../../json.js";

/** In UTF-8 bytes, so that ten Chinese characters weigh as six English words do. */
const PASSAGE = 32;
const WHOLE_INPUT = 16;
/** Addresses and long numbers name someone or something in one case. */
const IDENTIFIER = /[\w.+-]{1,64}@[\w-]+\.[\w.-]*\w|\d[\d-]{3,}\d/g;

/**
 * Whether `added` repeats one of `inputs` in a way that `known` does not. Such a rule memorises a
 * case instead of teaching the task, and would carry its text past the rules on copying.
 */
export function quotesAny(added: string, inputs: unknown[], known: string): boolean {
  const values = inputs.flatMap(leavesOf).map(String);
  const isNamed = (name: string) => !known.includes(name) && values.some((v) => v.includes(name));
  if (added.match(IDENTIFIER)?.some(isNamed)) return true;

  const [rule, old] = [plainText(added), plainText(known)];
  const texts = values.map(plainText);
  const isRepeated = (text: string) =>
    Buffer.byteLength(text) >= WHOLE_INPUT && rule.includes(text) && !old.includes(text);
  const all = texts.join("\n");
  const isBorrowed = (passage: string) => all.includes(passage) && !old.includes(passage);
  return texts.some(isRepeated) || passagesOf(rule).some(isBorrowed);
}

function passagesOf(text: string): string[] {
  const characters = [...text];
  return characters.flatMap((_, start) => {
    let passage = "";
    for (const character of characters.slice(start, start + PASSAGE)) {
      passage += character;
      if (Buffer.byteLength(passage) >= PASSAGE) return [passage];
    }
    return [];
  });
}
