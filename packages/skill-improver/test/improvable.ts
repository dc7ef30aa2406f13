import { sha256 } from "../src/sha256.js";
import { skillFolder } from "./skill-folder.js";

export const draft =
  "---\nname: greet\nallowed-tools:   Read # odd spacing\n---\nName the colour.\n";

/** Cases that share no wording, so that each is a witness of its own. */
export function colourCases(count) {
  return Array.from({ length: count }, (_, at) => {
    const expected = at % 2 ? "red" : "blue";
    return { id: `case-${at}`, input: `${sha256(String(at)).slice(0, 32)} ${expected}`, expected };
  });
}

/** A skill whose scripted model answers rightly once it has been shown an example. */
export function improvable(options = {}) {
  const folder = skillFolder(draft);
  const runs = [];
  const run = async (source, input) => {
    runs.push({ source, input });
    return { output: source.includes("Examples:") ? input.split(" ").at(-1) : "a colour" };
  };
  return { ...folder, runs, options: { ...folder.skill, cases: colourCases(90), run, ...options } };
}
