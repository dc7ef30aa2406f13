import { execFile } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bin, scratchProject } from "./project.js";

const example = (name) =>
  fileURLToPath(new URL(`../../../examples/nightly/${name}`, import.meta.url));

test("the nightly script commits a proven gain with the gate's count, and then rests", async () => {
  const answers = new Map();
  // A model that routes well only when it is shown examples.
  const answer = ({ messages }) =>
    (messages.length > 2 && answers.get(messages.at(-1).content)) || { queue: "account" };
  const { cron } = parse(readFileSync(example("reyn.yaml"), "utf8"));
  const { dir, read, write, reyn } = await scratchProject({ answer, config: { cron } });
  await reyn("init");
  for (const line of read("reyn/project/triage.eval.jsonl").trim().split("\n")) {
    const { input, expected } = JSON.parse(line);
    answers.set(input.message, expected);
  }

  write(".git/bin/reyn", `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`);
  chmodSync(join(dir, ".git/bin/reyn"), 0o755);
  const env = { PATH: join(dir, ".git/bin") + delimiter + process.env.PATH, HOME: dir };
  const sh = async (script) =>
    (await promisify(execFile)("sh", ["-ec", script], { cwd: dir, env })).stdout;
  await sh(`git init -q; git config user.name CI; git config user.email ci@example.com
            git add .; git commit -qm Start`);

  await sh(`sh "${example("nightly.sh")}"`);
  expect(await sh("git log -1 --format=%s")).toBe("Apply a proven improvement\n");
  expect((await sh("git show --name-only --format=")).trim().split("\n")).toEqual([
    expect.stringMatching(/^reyn\/project\/.*\.gate\.json$/),
    "reyn/project/triage.json",
  ]);
  expect((await reyn("cron", "status", "--json")).json).toMatchObject([{ detail: "applied" }]);

  expect(await sh(`git clean -qfdx; sh "${example("nightly.sh")}"`)).toBe("Nothing to commit.\n");
});
