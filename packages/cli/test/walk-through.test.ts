import { expect, test } from "vitest";
import { colourProject, draft, sha256, skillFile } from "./colour-project.js";

test("a skill is improved from its traces, approved, run and rolled back", async () => {
  const { reyn, read, write, baseUrl } = await colourProject();
  const events = async (kind) =>
    (await reyn("events", "--kind", kind, "--json")).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).data);

  // The skill has a history already: v1, then a hand edit that runs live and fails.
  await reyn("skill", "versions", "my_skill");
  const v2 = `${draft}Be brief.\n`;
  write(skillFile, v2);
  const { run_id } = (await reyn("run", "my_skill", "the grass is green", "--json")).json;
  await reyn("feedback", run_id, "--expected", "green");

  const started = await reyn(
    "run",
    "skill_improver",
    '{"target": "my_skill", "improvement_source": "traces"}',
  );
  expect(started.stderr).toContain(`Cases are run on scripted at ${new URL(baseUrl).origin}`);
  const summary = read(".reyn/improver/my_skill/traces_summary.md");
  expect(summary).toContain(sha256(v2).slice(0, 8));
  expect(summary).toContain("the grass is green");

  // With no terminal, ask_user shows the evidence and waits.
  expect(started.stdout).toContain("0% → 100%");
  expect(started.stdout).toMatch(/live runs copied into the skill \(1\):\n.*the grass is green/);
  expect(read(skillFile)).toBe(v2);
  const [approve] = /proposals approve \w+/.exec(started.stdout);
  expect((await reyn(...approve.split(" "))).stdout).toContain("Applied v3");

  const v3 = read(skillFile);
  expect(read(".reyn/skill-versions/my_skill/v2.md")).toBe(v2);
  expect(read(".reyn/skill-versions/my_skill/current").trim()).toBe("3");
  expect(await events("skill_improved")).toMatchObject([
    { to_version: 3, skill_version_hash: sha256(v3) },
  ]);

  expect((await reyn("run", "my_skill", "the sun is yellow")).stdout).toBe("yellow\n");
  expect(await events("run_skill_started")).toContainEqual(
    expect.objectContaining({ skill_version_hash: sha256(v3), evaluation: false }),
  );
  expect((await reyn("eval", "compare", "my_skill")).stdout).toContain(sha256(v3).slice(0, 8));

  expect((await reyn("skill", "versions", "my_skill")).stdout).toMatch(
    /^v1 .*\(initial save\)\nv2 .*\nv3 .*improvement: .*← current\n$/,
  );
  await reyn("skill", "rollback", "my_skill", "--to", "v2");
  expect(read(skillFile)).toBe(v2);
  expect(await events("skill_rolled_back")).toEqual([
    { skill: "my_skill", from_version: 3, to_version: 2, reason: "user rollback" },
  ]);
}, 180_000);
