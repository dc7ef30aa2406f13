// Usage: tsx src/traces/run.ts [events...]   The default is 100000 and 1000000.
import assert from "node:assert/strict";
import { appendFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUSY_SKILL, fillProject, messageOf, RARE_WORD, SKILLS } from "./fill-project.js";
import { measure, runNode } from "./measure.js";

const REPEATS = 9;
const HOLDOUT_CASES = 100;
const SAVED_VERSIONS = 10;
const reyn = fileURLToPath(new URL("bin/reyn.js", import.meta.resolve("@reyn/cli/package.json")));
const queries = {
  "common words": "refund my card",
  "a rare, old word": RARE_WORD,
  Chinese: "申请退款",
};

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100_000, 1_000_000];
for (const events of sizes) {
  const dir = await mkdtemp(join(tmpdir(), "reyn-bench-"));
  try {
    await fillProject(dir, events);
    console.log(`\n${events.toLocaleString("en")} events over ${SKILLS} skills\n`);
    console.log("| Whole process | ms | Peak MB | x empty Node |\n|---|---|---|---|");
    await measureProject(dir);
  } finally {
    await rm(dir, { recursive: true });
  }
}

async function measureProject(dir: string): Promise<void> {
  await writeFile(join(dir, "empty.js"), "");
  const empty = measure(["empty.js"], dir, REPEATS);
  function row(name: string, { ms, megabytes, stdout }: typeof empty): string {
    const cells = [name, ms.toFixed(0), megabytes.toFixed(0), (ms / empty.ms).toFixed(1)];
    console.log(`| ${cells.join(" | ")} |`);
    return stdout;
  }
  const json = (name: string, args: string[]) => JSON.parse(row(name, measure(args, dir, REPEATS)));
  row("Empty Node", empty);

  await writeFile(join(dir, "summary.mjs"), summaryScript());
  const { runs, withheld } = json("Trace summary, last 1,000 runs and rated ones", ["summary.mjs"]);
  assert(runs + withheld >= 1000, `The summary read only ${runs + withheld} runs.`);

  row(
    "First recall, which builds the index",
    runNode([reyn, "recall", "help"], dir, { memory: true }),
  );
  for (const [name, query] of Object.entries(queries)) {
    assert(json(`reyn recall, ${name}`, [reyn, "recall", query, "--json"]).length > 0);
  }

  const listVersions = [reyn, "skill", "versions", BUSY_SKILL, "--json"];
  for (let edit = 0; edit < SAVED_VERSIONS; edit++) {
    await appendFile(join(dir, "reyn", "project", BUSY_SKILL, "skill.md"), `Rule ${edit}.\n`);
    runNode(listVersions, dir);
  }
  assert.equal(json("reyn skill versions", listVersions).length, SAVED_VERSIONS);
}

/** Plain JavaScript, so that tsx is no part of what is measured. */
function summaryScript(): string {
  const holdout = Array.from({ length: HOLDOUT_CASES }, (_, at) => ({
    input: messageOf(at * 5 + 2),
  }));
  return `
    import { openEventLog } from "${import.meta.resolve("@efi/kernel/events")}";
    import { collectTraces } from "${import.meta.resolve("@reyn/skill-improver/traces")}";
    const events = openEventLog();
    const options = ${JSON.stringify({ skill: BUSY_SKILL, holdout, onlyWithFeedback: false })};
    const { runs, withheld } = await collectTraces({ events, ...options });
    console.log(JSON.stringify({ runs, withheld }));
    await events.close();`;
}
