import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { scratchProject } from "./project.js";

async function started(config = {}) {
  const project = await scratchProject({ answer: () => ({ queue: "billing" }), config });
  await project.reyn("init");
  return project;
}

test("init adds to what is there, once, and replaces nothing", async () => {
  const config = "skill_dirs: [./my skills, ../elsewhere]\n";
  const { reyn, read } = await scratchProject({
    files: { "reyn.yaml": config, ".gitignore": "dist/\r\n.efi/" },
  });
  await reyn("init");
  expect(read("reyn.yaml")).toBe(config);
  expect(read(".gitignore")).toBe("dist/\r\n.efi/\n.reyn/\n");
  expect(read(".gitattributes")).toBe('reyn/** -text\n"my skills/**" -text\n');
  expect((await reyn("init", "--json")).json).toEqual({ written: [] });
});

test("a run is logged under the hash of its skill's file", async () => {
  const { reyn, read } = await started();
  const hash = createHash("sha256").update(read("reyn/project/triage.json")).digest("hex");
  await reyn("run", "triage", "An earlier run");
  const { json } = await reyn("run", "skill-runner/triage", '{"message": "Hi"}', "--json");
  expect(json).toMatchObject({ output: { queue: "billing" }, skill_version_hash: hash });

  const last = await reyn("events", "--kind", "run_skill_started", "--last", "1", "--json");
  expect(last.json.data).toMatchObject({ run_id: json.run_id, skill_version_hash: hash });
  expect((await reyn("events", "--skill", "triage")).stdout.trim().split("\n")).toHaveLength(4);
});

test("a user's text cannot drive the terminal", async () => {
  const { reyn } = await started();
  await reyn("run", "triage", "\u009b2J\u202e");
  expect((await reyn("events")).stdout).toContain(String.raw`\u009b2J\u202e`);
});

test.each([
  [["run", "triage"], 2, "usage"],
  [["rnu"], 2, "usage"],
  [["run", "triage", '{"message": "Hi"'], 2, "usage"],
  [["run", "missing", "Hi"], 1, "skill_not_found"],
  [["run", "triage", '{"message": 5}'], 1, "invalid_input"],
])("%j exits with %i and %s, and calls no model", async (args, exitCode, code) => {
  const { reyn, requests } = await started();
  expect(await reyn(...args, "--json")).toMatchObject({
    code: exitCode,
    json: { error: { code } },
  });
  expect(requests).toEqual([]);
});

test.each([
  [
    "\ufeffreyn: 1\r\nself_improvement:\r\n  on_propose: always\r\n",
    /yaml:3: self_improvement\.on_propose/,
  ],
  ["reyn: 1\nskil_dirs: [a]\n", /yaml:2: skil_dirs/],
  ["models:\n  small: { model: qwen }\n", /yaml:2: models\.small: give a base_url/],
  ["models: [\n", /yaml:2: /],
  ["reyn: 2\n", /needs a later reyn/],
  ["models:\n  small: { model: ./none.gguf }\n", /no model file at .*none\.gguf.*\n.*reyn\.yaml/],
])("a mistake in reyn.yaml is named: %j", async (config, message) => {
  const { reyn, write } = await started();
  write("reyn.yaml", config);
  expect(await reyn("run", "triage", "Hi")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a key pasted into reyn.yaml is not printed", async () => {
  const { reyn, write } = await started();
  write(
    "reyn.yaml",
    "models:\n  main: { model: a, base_url: 'http://127.0.0.1', api_key_env: sk-abc }\n",
  );
  const { stderr } = await reyn("run", "triage", "Hi");
  expect(stderr).toContain("not a key");
  expect(stderr).not.toContain("sk-abc");
});
