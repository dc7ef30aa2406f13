import type { Readable } from "node:stream";
import { readLines } from "../protocol/lines.js";

type Stream = "stdout" | "stderr";

const LINE_BYTES = 64 * 1024;
const CHARACTERS_PER_MINUTE = 16 * 2 ** 20;
const TAIL_CHARACTERS = 1000;

/** Takes what a driver prints to its log. Reading never pauses, so the driver never blocks. */
export class Output {
  /** The end of stderr, which usually says why a program died. */
  tail = "";
  #lines: Record<Stream, string[]> = { stdout: [], stderr: [] };
  #minute = { start: 0, characters: 0 };

  constructor(private readonly log: (data: { stream: Stream; text: string }) => void) {}

  read(source: Readable, stream: Stream): void {
    const print = (line: string) => this.print(stream, line);
    source.on("error", () => {});
    readLines(source, LINE_BYTES, { line: print, overflow: print });
  }

  /** Lines that arrive together share one event. */
  print(stream: Stream, printed: string): void {
    const line = printed.slice(0, 2 * LINE_BYTES).replace(/\r$/, "");
    if (this.#lines[stream].push(line) === 1) queueMicrotask(() => this.#flush(stream));
  }

  #flush(stream: Stream): void {
    const text = this.#lines[stream].splice(0).join("\n");
    if (stream === "stderr") this.tail = lastLines(`${this.tail}\n${text}`);
    const now = performance.now();
    if (now - this.#minute.start > 60_000) this.#minute = { start: now, characters: 0 };
    if (this.#minute.characters > CHARACTERS_PER_MINUTE) return;
    this.#minute.characters += text.length;
    this.log({ stream, text });
    if (this.#minute.characters > CHARACTERS_PER_MINUTE) {
      this.log({
        stream,
        text: "[efi: over 16 MiB of output; the rest of this minute is dropped]",
      });
    }
  }
}

/** Whole lines only: a secret cut in two could no longer be recognised and hidden. */
function lastLines(text: string): string {
  if (text.length <= TAIL_CHARACTERS) return text.trim();
  return text.slice(-TAIL_CHARACTERS).replace(/^.*/, "").trim();
}
