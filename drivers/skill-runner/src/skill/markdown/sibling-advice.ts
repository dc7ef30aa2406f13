import { lineAt, type Problem, type Skill } from "../skill.js";
import { splitFrontMatter } from "./front-matter.js";

const toolKeys = ["allowed-tools", "tools", "hooks"];
const relativeLink = /(?<=\]\()(?![a-z]+:|[#/])[^)\s]+\.\w+/gi;
const bundledFile = /(?<![\w/])(scripts|references|assets)\/[\w./-]*\w/g;

/** A skill is one file: say so when its author counts on more. */
export function siblingAdvice(skill: Skill, source: string, siblings: string[]): Problem[] {
  const { body } = splitFrontMatter(source);
  const linked = [...body.matchAll(relativeLink), ...body.matchAll(bundledFile)].map(
    ([file]) => file,
  );
  const named = siblings.filter((file) => file.includes(".") && body.includes(file));
  const files = [...new Set([...linked, ...named])];

  const advice: Problem[] = skill.otherKeys
    .filter((key) => toolKeys.includes(key))
    .map((key) => ({
      severity: "advice",
      message: `${key}: tools are not run, so the model has only this file's text and the input`,
      line: skill.lineOf([key]),
    }));
  if (files[0]) {
    advice.push({
      severity: "advice",
      message: `relies on ${files.join(", ")}; other files are neither read, run nor versioned, so move what the model needs into this one`,
      line: lineAt(source, source.length - body.length + body.indexOf(files[0])),
    });
  }
  return advice;
}
