import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatch, structuredPatch } from "diff";

export interface Side {
  label: string;
  text: string;
}

/** The shortest diff takes quadratic time when most lines differ, as after a change of line ends. */
const PATIENCE_MS = 2000;

export function unifiedDiff(from: Side, to: Side): string {
  const options = { context: 3, timeout: PATIENCE_MS };
  const patch = structuredPatch(
    from.label,
    to.label,
    from.text,
    to.text,
    undefined,
    undefined,
    options,
  );
  return formatPatch(patch ?? wholeReplacement(from, to), FILE_HEADERS_ONLY);
}

function wholeReplacement(from: Side, to: Side): StructuredPatch {
  const removal = structuredPatch(from.label, to.label, from.text, "");
  const addition = structuredPatch(from.label, to.label, "", to.text);
  const hunks = [...removal.hunks, ...addition.hunks];
  const hunk = {
    oldStart: 1,
    oldLines: removal.hunks[0]?.oldLines ?? 0,
    newStart: 1,
    newLines: addition.hunks[0]?.newLines ?? 0,
    lines: hunks.flatMap(({ lines }) => lines),
  };
  return { ...removal, hunks: [hunk] };
}
