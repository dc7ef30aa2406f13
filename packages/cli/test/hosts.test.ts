import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findPostgres, startPostgres } from "@efi/postgres/testing";
import { expect, onTestFinished, test } from "vitest";
import { colourProject, draft, learnsFromExamples, sha256, skillFile } from "./colour-project.js";
import { bin, scratchProject } from "./project.js";

async function serve(host, project) {
  const child = spawn(process.execPath, [bin, "serve", "--host", host, "--concurrency", "2"], {
    cwd: project.dir,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return { ...project, child };
}

test.skipIf(!findPostgres())(
  "on PostgreSQL, one host improves a skill on the models of two others",
  { timeout: 600_000 },
  async () => {
    const server = await startPostgres();
    onTestFinished(server.remove);
    const config = { store: await server.createDatabase() };
    const stale = `\uFEFF${draft.replace("Name", "Stale: name")}`;
    const app = await colourProject({ config });
    const [a, b] = await Promise.all([
      serve("a", await colourProject({ config, files: { [skillFile]: stale } })),
      serve("b", await scratchProject({ config, answer: learnsFromExamples })),
    ]);

    const evaluation = await app.reyn("eval", "run", "my_skill", "--json");
    expect(evaluation.json).toMatchObject({ cases: 90, passed: 0, errors: 0 });
    expect(a.requests.length + b.requests.length).toBe(90);
    expect(Math.min(a.requests.length, b.requests.length)).toBeGreaterThan(0);
    const started = await b.reyn("events", "--kind", "run_skill_started", "--json");
    const hashes = started.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).data.skill_version_hash);
    expect(hashes).toEqual(new Array(90).fill(sha256(draft)));

    const improved = await app.reyn("improve", "my_skill", "--on-propose", "auto", "--json");
    expect(improved.stderr).toMatch("Cases are run on the main model of a, b.");
    expect(improved.json).toMatchObject({ status: "applied", holdout: { after: 1 } });
    expect(JSON.stringify(a.requests)).not.toMatch("Stale");
    expect(app.requests).toEqual([]);

    const approved = app.read(skillFile);
    expect((await app.reyn("eval", "compare", "my_skill", "--json")).json.hosts).toEqual([
      { host: "a", hash: sha256(stale) },
      { host: "b", error: expect.stringMatching('No skill is named "my_skill"') },
    ]);
    for (const host of [a, b]) host.write(skillFile, approved);
    expect((await app.reyn("eval", "compare", "my_skill")).stdout).toMatch(/^a +v2 \w+\nb +v2 /m);

    // Each host in turn is the last one left, and so makes a live run.
    const runs = [];
    for (const host of [a, b]) {
      runs.push((await app.reyn("run", "my_skill", "so red", "--json")).json.run_id);
      host.child.kill("SIGTERM");
      expect(await once(host.child, "exit")).toEqual([0, null]);
    }
    const recalled = await a.reyn(
      "recall",
      "so red",
      "--skill",
      "my_skill",
      "--kind",
      "run_skill_completed",
      "--json",
    );
    expect(runs.filter((id) => recalled.stdout.includes(id))).toHaveLength(2);
    await app.reyn("improve", "my_skill");
    expect(app.read(".reyn/improver/my_skill/traces_summary.md")).toMatch("Live runs: 2.");
    expect(existsSync(join(app.dir, ".efi"))).toBe(false);
  },
);

test("reyn serve says what it needs", async () => {
  const { reyn } = await colourProject();
  expect(await reyn("serve")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching("Set `store`"),
  });
});
