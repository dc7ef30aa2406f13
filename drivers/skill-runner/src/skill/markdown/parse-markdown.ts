import { type Path, valueAt } from "../../schema/json-schema.js";
import { parseFields, toExample } from "../fields.js";
import { InvalidSkill } from "../invalid-skill.js";
import { defaultExamplesPerCall, end, onlyPhase, type Port, type Skill } from "../skill.js";
import { type FrontMatter, frontMatterFormat, frontMatterShape } from "./format.js";
import { readFrontMatter, splitFrontMatter } from "./front-matter.js";
import { findSections, outside, plainText } from "./sections.js";

export function parseMarkdownSkill(source: string): Skill {
  const layout = splitFrontMatter(source);
  const { body } = layout;
  const { values, lineOf } = readFrontMatter(layout);
  const file = parseFields(frontMatterFormat, values, lineOf);
  const invalid = (path: Path, message: string) =>
    new InvalidSkill([{ message: `${path.join(".")}: ${message}`, line: lineOf(path) }], file.name);
  const port = (given: FrontMatter["input"], path: Path): Port => ({
    description: given?.description ?? given?.说明,
    schema: given?.schema ?? null,
    path: valueAt(values, [...path, "schema"]) ? [...path, "schema"] : path,
  });
  const output = port(file.output, ["output"]);
  if (!body.trim()) throw invalid(["the body"], "is empty; write the instructions there");

  const names = Object.keys(file.phases ?? {});
  const sections = findSections(body, names);
  const shared = plainText(outside(body, sections.values()));
  const texts: Record<string, string> = names.length > 0 ? {} : { body: shared };

  const phases = Object.entries(file.phases ?? {}).map(([name, phase], at) => {
    const section = sections.get(name);
    if (!section) throw invalid(["phases", name], `add a section headed "## ${name}" to the body`);
    texts[name] = plainText(body.slice(section.from, section.to));

    const given = phase.next ?? [];
    const stray = given.find(({ to }) => to !== end && !names.includes(to));
    if (stray) {
      throw invalid(["phases", name, "next"], `"${stray.to}" is not a phase, nor "${end}"`);
    }
    const routes = given.some((route) => !route.if)
      ? given
      : [...given, { to: names[at + 1] ?? end }];
    const answers = !phase.output && routes.some(({ to }) => to === end);
    const own = answers ? output : port(phase.output, ["phases", name, "output"]);
    if (!own.schema && routes.some((route) => route.if)) {
      throw invalid(["phases", name, "next"], '"if" needs fields to read; give an output schema');
    }
    const instructions = [shared, texts[name]].filter(Boolean).join("\n\n");
    return { name, instructions, output: own, routes, maxVisits: phase.max_visits };
  });

  return {
    format: "md",
    name: file.name,
    description: typeof file.description === "string" ? file.description.trim() : "",
    tier: file.tier ?? "main",
    input: port(file.input, ["input"]),
    output,
    literal: file.output?.literal,
    criteria: file.criteria ?? [],
    parts: {
      texts,
      examples: (file.examples ?? []).map(toExample),
      bank: (file.example_bank ?? []).map(toExample),
    },
    examplesPerCall: file.examples_per_call ?? defaultExamplesPerCall,
    bankHint: file.bank_hint ?? false,
    phases: [phases[0] ?? onlyPhase(shared, output), ...phases.slice(1)],
    otherKeys: Object.keys(file).filter((key) => !(key in frontMatterShape)),
    lineOf,
  };
}
