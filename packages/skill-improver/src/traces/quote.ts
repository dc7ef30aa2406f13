const MAX_LENGTH = 400;

/**
 * Trace text as one line of JSON in a code span. Whatever could end the line, the span, a table
 * cell or a prompt's tag, or hide from a reader, is written as a JSON escape.
 */
export function quote(value: unknown): string {
  const json = JSON.stringify(value ?? null);
  const shown = json.slice(0, MAX_LENGTH).replace(/[`<>|\p{C}\p{Zl}\p{Zp}]/gu, escapeUnits);
  return `\`${shown}\`${json.length > MAX_LENGTH ? " (cut short)" : ""}`;
}

function escapeUnits(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}
