import { type ChildProcess, execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { colourProject, draft, learnsFromExamples, sha256, skillFile } from "./colour-project.js";
import { bin } from "./project.js";

vi.setConfig({ testTimeout: 120_000 });

test("on_propose: disabled changes nothing, unless the flag overrides it", async () => {
  const config = { self_improvement: { on_propose: "disabled" } };
  const { reyn, read } = await colourProject({ config });
  const { status, proposal_id } = (await reyn("improve", "my_skill", "--json")).json;
  expect(status).toBe("dry_run");
  expect((await reyn("proposals", "approve", proposal_id)).code).toBe(1);
  expect(read(skillFile)).toBe(draft);

  expect((await reyn("improve", "my_skill", "--on-propose", "auto", "--json")).json).toMatchObject({
    status: "applied",
    model_calls: expect.any(Number),
    holdout: { cases: expect.any(Number), before: 0, after: 1 },
  });
  expect((await reyn("skill", "diff", "my_skill")).stdout).toMatch(/^--- v1\n\+\+\+ v2\n/);
});

test("Ctrl-C keeps the best candidate as a pending proposal", async () => {
  let child: ChildProcess;
  const answer = (request) => {
    const gateHasBegun = existsSync(join(dir, "reyn/project/my_skill/eval.gate.json"));
    if (!gateHasBegun) return learnsFromExamples(request);
    if (!child.killed) child.kill("SIGINT");
    return new Promise(() => {});
  };
  const { dir, reyn } = await colourProject({ answer });
  const stdout = await new Promise((resolve) => {
    const args = [bin, "improve", "my_skill", "--json"];
    child = execFile(process.execPath, args, { cwd: dir }, (_, text) => resolve(text));
  });
  const { status, proposal_id: id } = JSON.parse(stdout);
  expect(status).toBe("pending");
  expect((await reyn("proposals", "list", "--json")).json).toMatchObject([{ id, stale: false }]);
  await reyn("proposals", "discard", id);
  expect((await reyn("proposals", "list", "--json")).json).toEqual([]);
});

test("a stdlib skill is refused, and its copy in the project wins", async () => {
  const { reyn, write, requests } = await colourProject();
  await reyn("skill", "versions", "judge");
  for (const command of [["improve"], ["skill", "rollback"]]) {
    const { code, json } = await reyn(...command, "judge", "--json");
    expect([code, json.error.code]).toEqual([1, "permission_denied"]);
    expect(json.error.message).toContain("reyn/project/judge/");
  }
  expect(requests).toEqual([]);

  const copy = draft.replace("my_skill", "judge");
  write("reyn/project/judge/skill.md", copy);
  expect((await reyn("skill", "versions", "judge", "--json")).json).toMatchObject([
    { version: 1, current: false },
    { version: 2, current: true, hash: sha256(copy) },
  ]);
});

test("a skill that a hand edit has broken can be rolled back", async () => {
  const { reyn, read, write } = await colourProject();
  await reyn("skill", "versions", "my_skill");
  write(skillFile, "---\nname: [\n---\n");
  expect((await reyn("skill", "rollback", "my_skill")).stdout).toContain("is now v1");
  expect(read(skillFile)).toBe(draft);
});

test("a request that is not understood is wrong usage", async () => {
  const { reyn } = await colourProject();
  const { code, stderr } = await reyn("run", "skill_improver", '{"skill": "my_skill"}');
  expect(code).toBe(2);
  expect(stderr).toContain('{"target": "my_skill"}');
});

test("what is refused is refused before a model is fetched", async () => {
  const { reyn, write } = await colourProject({
    files: { "reyn/project/bare/skill.md": draft.replace("my_skill", "bare") },
  });
  write("reyn.yaml", "models: { main: { model: ./absent.gguf } }");
  const codeOf = async (...args) => (await reyn(...args, "--json")).json.error.code;
  expect(await codeOf("improve", "judge")).toBe("permission_denied");
  for (const command of [["improve"], ["eval", "run"], ["skill", "distill"]]) {
    expect(await codeOf(...command, "bare")).toBe("no_cases");
    expect(await codeOf(...command, "my_skill")).toBe("no_model");
  }
});

test("a shortened diff marks where the examples go", async () => {
  const { reyn } = await colourProject();
  const { stdout } = await reyn("improve", "my_skill");
  const [, added] = /(\d+) examples added, left out/.exec(stdout);
  expect(stdout).toMatch(new RegExp(`^\\+example_bank:\\n\\+.*${added} examples added here`, "m"));
});
