import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { sha256 } from "../src/sha256.js";
import { openJsonlLog } from "../src/standalone/jsonl-log.js";
import { applyVersion } from "../src/versions/apply-version.js";
import { openWorkspace } from "../src/workspace.js";

/** A scratch project with one skill, `greet`, and no kernel. `skill` is the options that name it. */
export function skillFolder(source = "one\n", options = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "improver-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const file = join(dir, "greet", "SKILL.md");
  const skill = { dir, file, ...options };
  const log = openJsonlLog(join(dir, ".reyn", "events.jsonl"));
  const stored = (name) => join(dir, ".reyn", "skill-versions", "greet", name);
  const write = (path, content) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  };
  write(file, source);

  return {
    dir,
    file,
    skill,
    log,
    stored,
    write,
    live: () => readFileSync(file, "utf8"),
    pointer: () => Number(readFileSync(stored("current"), "utf8")),
    edit: (text) => write(file, text),
    logged: async (kind) => (await log.read({ kind })).map(({ data }) => data),
    /** Applies `text` as an approved improvement of the live file. */
    async apply(text, baseHash = sha256(readFileSync(file))) {
      const improvement = { source: text, baseHash, note: "better", evidence: {} };
      return applyVersion(await openWorkspace(skill), improvement);
    },
  };
}
