// A process that changes a skill: `node change-skill.js '<options>' apply <text> | rollback | churn <tag>`.
import { readFileSync } from "node:fs";
import { sha256 } from "../src/sha256.js";
import { applyVersion } from "../src/versions/apply-version.js";
import { rollback } from "../src/versions/rollback.js";
import { openWorkspace } from "../src/workspace.js";

const [options, action, text] = process.argv.slice(2);
const skill = JSON.parse(options);

async function apply(source) {
  const baseHash = sha256(readFileSync(skill.file));
  return applyVersion(await openWorkspace(skill), { source, baseHash, note: "", evidence: {} });
}

/** Applies three texts, trying again whenever another process came first, and undoes each. */
async function churn(tag) {
  const unless = (code) => (error) => {
    if (error.code !== code) throw error;
  };
  for (const round of [1, 2, 3]) {
    while (!(await apply(`${tag}.${round}`).catch(unless("skill_changed"))));
    await rollback(skill).catch(unless("version_not_found"));
  }
}

await { apply, churn, rollback: () => rollback(skill) }[action](text);
