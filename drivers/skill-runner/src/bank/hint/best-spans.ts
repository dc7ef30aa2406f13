import { highest } from "../highest.js";
import type { Clues } from "./clues.js";
import type { Span } from "./sentence.js";

const BEAM = 16;

interface Reading {
  spans: Span[];
  score: number;
}

/** The likeliest spans that fill no field twice. */
export function bestSpans({ length, fields, candidates }: Clues, scores: Float64Array) {
  const options = candidates.flatMap(({ start, end }, candidate) =>
    fields.map((field, f) => ({
      span: { start, end, field },
      score: scores[candidate * fields.length + f] ?? 0,
    })),
  );
  const best = <T extends { score: number }>(all: T[]) =>
    highest(
      Float64Array.from(all, ({ score }) => score),
      BEAM,
    ).flatMap((i) => all[i] ?? []);

  const beams: Reading[][] = [[{ spans: [], score: 0 }]];
  for (let end = 1; end <= length; end++) {
    const longer = best(options.filter(({ span }) => span.end === end)).flatMap(({ span, score }) =>
      (beams[span.start] ?? [])
        .filter(({ spans }) => spans.every(({ field }) => field !== span.field))
        .map((reading) => ({ spans: [...reading.spans, span], score: reading.score + score })),
    );
    beams.push(best([...(beams[end - 1] ?? []), ...longer]));
  }

  return beams[length]?.[0]?.spans ?? [];
}
