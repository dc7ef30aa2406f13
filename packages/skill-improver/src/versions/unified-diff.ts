import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

export interface Side {
  label: string;
  text: string;
}

export function unifiedDiff(from: Side, to: Side): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(
    from.label,
    to.label,
    from.text,
    to.text,
    undefined,
    undefined,
    options,
  );
}
