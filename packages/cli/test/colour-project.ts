import { createHash } from "node:crypto";
import { scratchProject } from "./project.js";

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");
export const skillFile = "reyn/project/my_skill/skill.md";
export const draft = "---\nname: my_skill\ndescription: Names a colour.\n---\nName the colour.\n";

const cases = Array.from({ length: 90 }, (_, at) => {
  const expected = at % 2 ? "red" : "blue";
  return JSON.stringify({ input: `${sha256(String(at)).slice(0, 32)} ${expected}`, expected });
});

/** Answers rightly once it has been shown an example. */
export function learnsFromExamples({ messages }) {
  const taught = messages.some(({ role }) => role === "assistant");
  return taught ? messages.at(-1).content.split(" ").at(-1) : "a colour";
}

/** A project whose one skill, `my_skill`, can be improved for certain. */
export function colourProject({ answer = learnsFromExamples, config = {}, files = {} } = {}) {
  const skill = { [skillFile]: draft, "reyn/project/my_skill/eval.jsonl": cases.join("\n") };
  return scratchProject({ answer, config, files: { ...skill, ...files } });
}
