/** llama.cpp refuses a grammar that counts to more than a couple of thousand. */
const longestCount = 1000;

/** Rules that every grammar has. A value is on one line, so no answer can run on in whitespace. */
export const baseRules = String.raw`
comma ::= "," " "?
colon ::= ":" " "?
char ::= [ !#-\x5B\x5D-\uD7FF\uE000-\U0010FFFF] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4})
string ::= "\"" char* "\""
natural ::= "0" | [1-9] [0-9]{0,14}
fraction ::= "." [0-9]{1,15}
any ::= any-object | "[" (any (comma any)*)? "]" | string | "-"? natural fraction? | "true" | "false" | "null"
any-object ::= "{" (string colon any (comma string colon any)*)? "}"
`;

/** Matches exactly the JSON text of `value`. */
export function literal(value: unknown): string {
  return JSON.stringify(JSON.stringify(value));
}

export function oneOf(options: string[]): string {
  return `(${options.join(" | ")})`;
}

export function repeat(item: string, min: number, max = Infinity): string {
  return `(${item}){${Math.min(min, longestCount)},${max > longestCount ? "" : max}}`;
}

export function separated(item: string, min: number, max = Infinity): string {
  if (max === 0) return '""';
  const some = `${item} ${repeat(`comma ${item}`, Math.max(min - 1, 0), max - 1)}`;
  return min === 0 ? `(${some})?` : some;
}
