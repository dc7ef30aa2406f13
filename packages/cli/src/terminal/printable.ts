// Control characters drive a terminal, and direction overrides reorder what it shows.
const unsafe = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Shows as escapes the characters that a terminal would obey. JSON stays the same JSON. */
export function printable(text: string): string {
  return text.replace(unsafe, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
