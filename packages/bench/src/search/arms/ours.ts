import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openProject } from "@reyn/cli";
import {
  approveProposal,
  fromKernel,
  type ImproveResult,
  improve,
  type Run,
} from "@reyn/skill-improver";
import type { Completion } from "../proxy.js";
import { type Arm, maxTokens } from "./arm.js";
import { prompted } from "./prompted.js";

const budget = { calls: 300 };

/** The product as a newcomer has it: one small model, and so no proposer. */
export const ours: Arm = async ({ task, proxy, dir }) => {
  const skill = {
    efi: 1,
    name: "task",
    tier: "small",
    description: "",
    when: [],
    input: {
      schema: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
    },
    steps: task.draft.split("\n"),
    output: { format: "json", schema: task.schema },
    boundaries: [],
  };
  // The runner doubles it once, which comes to what the peers have.
  const max_tokens = maxTokens / 2;
  const small = { model: "small", base_url: proxy.url, max_tokens, concurrency: 1 };
  await writeFile(join(dir, "task.json"), JSON.stringify(skill, null, 2));
  await writeFile(join(dir, "reyn.yaml"), JSON.stringify({ models: { small }, skill_dirs: ["."] }));

  const project = await openProject(dir);
  const target = await fromKernel(project.kernel, "task", { ask: false });
  const result = await improve({ ...target, dir, cases: task.train, budget, onPropose: "auto" });
  return {
    note: verdictOf(result),
    close: project.close,
    answer: (input) =>
      project.run("task", input).then(
        ({ output }) => output,
        (error) => (error.data?.fault === "answer" ? null : Promise.reject(error)),
      ),
  };
};

/** A portable SKILL.md, whose text is the whole system prompt. Its finalist is scored, proven or not. */
export const oursFixedText: Arm = async (setting) => {
  const { task, proxy, dir } = setting;
  const file = join(dir, "SKILL.md");
  await writeFile(file, task.draft);
  const run: Run = async (source, input) => ({
    output: await prompted(setting, source).answer({ text: String(input) }),
  });
  const ask: Run = async (source, input) => {
    const messages = [
      { role: "system", content: source },
      { role: "user", content: input },
    ];
    const body = JSON.stringify({ messages });
    const response = await fetch(`${proxy.proposerUrl}/chat/completions`, { method: "POST", body });
    return { output: ((await response.json()) as Completion).choices[0]?.message.content };
  };
  const cases = task.train.map((row) => ({ ...row, input: row.input.text }));
  const place = { file, dir, name: "task" };
  const result = await improve({ ...place, cases, run, ask, budget, concurrency: 1 });
  if (result.proposal_id) await approveProposal({ ...place, id: result.proposal_id });
  return { ...prompted(setting, await readFile(file, "utf8")), note: verdictOf(result) };
};

function verdictOf({ status, reason, proposal }: ImproveResult): string {
  return [status, proposal?.note, reason].filter(Boolean).join("; ");
}
