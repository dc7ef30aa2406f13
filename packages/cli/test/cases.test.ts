import { expect, test, vi } from "vitest";
import { scratchProject } from "./project.js";

vi.setConfig({ testTimeout: 120_000 });

const casesFile = "reyn/project/reply/eval.jsonl";
const files = {
  "reyn/project/reply/skill.md": "---\nname: reply\ndescription: Replies.\n---\nReply kindly.\n",
  [casesFile]: '{"input": "known", "criteria": ["is kind"]}',
};

function answer({ messages }) {
  if (messages[0].content.includes("You grade")) return { verdicts: [{ pass: true }] };
  const draft = (input) => ({ input, criteria: ["is kind"] });
  return { cases: [draft("Known"), draft("new"), { input: "no criteria" }] };
}

test("adds new, marked cases that the judge can then score", async () => {
  const { reyn, read } = await scratchProject({ answer, files });
  expect((await reyn("cases", "draft", "reply", "--json")).json.drafted).toBe(1);
  expect(read(casesFile)).toBe(
    `${files[casesFile]}\n{"input":"new","criteria":["is kind"],"origin":"model"}\n`,
  );
  expect((await reyn("eval", "run", "reply", "--json")).json).toMatchObject({
    passed: 2,
    unreviewed: 1,
  });
});

test("the embedded model neither writes nor judges cases", async () => {
  const { reyn } = await scratchProject({ files });
  for (const command of [
    ["cases", "draft"],
    ["eval", "run"],
  ]) {
    expect((await reyn(...command, "reply", "--json")).json.error.message).toContain("models.main");
  }
});

test("writes nothing beside a stdlib skill", async () => {
  const { reyn } = await scratchProject({ answer });
  expect((await reyn("cases", "draft", "judge", "--json")).json.error.code).toBe(
    "permission_denied",
  );
});
