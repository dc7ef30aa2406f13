import type { Readable } from "node:stream";

const NEWLINE = 0x0a;

export interface LineHandlers {
  line(text: string): void;
  /** Gets what has gathered past the limit. The rest of that line counts as a new one. */
  overflow(text: string): void;
}

/**
 * Splits at the byte `\n` only, in linear time and bounded memory. `readline` has no limit, and on
 * Node 24 it also splits at U+2028, which JSON may hold.
 */
export function readLines(stream: Readable, maxBytes: number, handlers: LineHandlers): void {
  let parts: Buffer[] = [];
  let size = 0;

  function deliver(): void {
    const bytes = Buffer.concat(parts, size);
    parts = [];
    size = 0;
    handlers[bytes.length > maxBytes ? "overflow" : "line"](bytes.toString());
  }

  stream.on("data", (chunk: Buffer) => {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      if (newline >= 0 && size === 0 && end - start <= maxBytes) {
        handlers.line(chunk.toString("utf8", start, end));
      } else {
        parts.push(chunk.subarray(start, end));
        size += end - start;
        if (newline >= 0 || size > maxBytes) deliver();
      }
      start = end + 1;
    }
  });
  stream.on("end", () => size > 0 && deliver());
}
