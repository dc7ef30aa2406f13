import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ours, oursFixedText } from "./arms/ours.js";
import { draft, fewShot, nearestExamples, recordedGepa } from "./arms/prompted.js";
import { classifier, liveGepa } from "./arms/python.js";
import { measure, TIMED_ARMS } from "./measure.js";
import { plot } from "./plot.js";
import { startProxy } from "./proxy.js";
import { type Results, report } from "./report.js";
import { loadTask } from "./task.js";

const arms = {
  draft,
  "gepa-recorded": recordedGepa,
  ours,
  classifier,
  "few-shot": fewShot,
  bm25: nearestExamples,
  "ours-fixed": oursFixedText,
  "gepa-live": liveGepa,
};

const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: "data" },
    out: { type: "string", default: "results" },
    tasks: { type: "string", default: "clinc,banking,snips,xsid-zh" },
    arms: { type: "string", default: Object.keys(arms).join() },
    "proposer-url": { type: "string" },
    "proposer-model": { type: "string", default: "proposer" },
  },
});

const proposerUrl = flags["proposer-url"];
const proposer = proposerUrl
  ? { baseUrl: proposerUrl, name: flags["proposer-model"], apiKey: process.env.PROPOSER_API_KEY }
  : undefined;
mkdirSync(flags.out, { recursive: true });

const results: Results = {};
for (const name of flags.tasks.split(",")) {
  const task = loadTask(flags.data, name);
  const proxy = await startProxy({ cacheFile: join(flags.out, `${name}.cache.jsonl`), proposer });
  results[name] = {};
  for (const [armName, arm] of Object.entries(arms)) {
    const file = join(flags.out, `${name}.${armName}.json`);
    if (flags.arms.split(",").includes(armName) && !existsSync(file)) {
      console.error(`${new Date().toISOString()} ${name}: ${armName}`);
      writeFileSync(
        file,
        JSON.stringify(await measure(arm, task, proxy, { timed: TIMED_ARMS.includes(armName) })),
      );
    }
    if (existsSync(file)) results[name][armName] = JSON.parse(readFileSync(file, "utf8"));
  }
  await proxy.close();
}

console.log(report(results, Object.keys(arms)));
writeFileSync(join(flags.out, "scores.svg"), plot(results, Object.keys(arms)));
