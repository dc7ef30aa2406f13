import type { NewSkill } from "@reyn/skill-improver/eval";
import { count, oneLine, section } from "../terminal/format.js";

type Created = Omit<NewSkill, "source" | "cases"> & {
  name: string;
  path: string;
  cases_path: string;
  cases: number;
};

export function newSkillView(created: Created): string {
  const { name, path, cases, cases_path, duplicates, unlabelled } = created;
  const labels = Object.entries(created.labels).map(
    ([field, values]) => `${field} (${values.length}): ${oneLine(values.join(", "), 300)}`,
  );
  const conflicts = created.conflicts.map(({ input, answers }) => {
    const given = answers.map(({ expected, count }) => `  ${count}× ${oneLine(expected)}`);
    return [oneLine(input, 100), ...given].join("\n");
  });
  const leftOut = [
    ...(duplicates ? [`rows that repeat another: ${duplicates}`] : []),
    ...(unlabelled ? [`rows with no answer: ${unlabelled}`] : []),
    ...(conflicts.length ? [`inputs with conflicting labels: ${conflicts.length}`] : []),
  ];
  return [
    cases ? `Wrote ${path}, and ${count(cases, "case")} to ${cases_path}.` : `Wrote ${path}.`,
    ...section("Labels", labels),
    ...section("Left out", leftOut),
    ...section("Conflicting labels (add the right answer to the cases)", conflicts, 20),
    cases
      ? `Next: \`reyn eval run ${name}\`, then \`reyn improve ${name}\`.`
      : `Next: write cases in ${cases_path}, or start from \`reyn cases draft ${name}\`.`,
  ].join("\n\n");
}
