// What an example bank costs, through the runner: the first run, which loads the skill and indexes
// the bank, and the CPU that each later run takes beyond that of a skill with no bank.

import { cpuMs, median, seededRandom } from "../measure.js";
import { startInstantEndpoint } from "./instant-endpoint.js";
import { scratchRunner } from "./scratch-runner.js";

const [LABELS, VOCABULARY, ROUNDS, RUNS] = [100, 20_000, 9, 200];

const random = seededRandom();
const below = (limit: number) => Math.floor(random() * limit);
/** Low numbers are far the likeliest, as common words and letters are. */
const zipf = (limit: number) => Math.floor(limit ** random()) - 1;
const several = <T>(length: number, make: () => T) => Array.from({ length }, make);

const letter = () => "etaoinshrdlcumwfgypbvkjxqz"[zipf(27)];
const character = () => String.fromCharCode(0x4e00 + zipf(3000));
const scripts = {
  latin: { words: several(VOCABULARY, () => several(2 + below(7), letter).join("")), gap: " " },
  chinese: { words: several(VOCABULARY, () => several(1 + below(2), character).join("")), gap: "" },
};

const wants = Array.from({ length: LABELS }, (_, i) => `want_${i}`);
const output = { schema: { type: "object", properties: { want: { enum: wants } } } };
const { baseUrl, stop } = await startInstantEndpoint(JSON.stringify({ want: wants[0] }));
const plain = scratchRunner(baseUrl, { output });

async function measure(script: keyof typeof scripts, rows: number, length: number) {
  const { words, gap } = scripts[script];
  const row = () => {
    const label = below(LABELS);
    const word = () => words[random() < 0.25 ? 1000 + label * 20 + zipf(20) : zipf(VOCABULARY)];
    return { input: { text: several(length, word).join(gap) }, output: { want: wants[label] } };
  };
  const banked = scratchRunner(baseUrl, { output, example_bank: several(rows, row) });
  const start = performance.now();
  const firstRunCpu = await cpuMs(() => banked(row().input.text));
  const firstRun = performance.now() - start;

  const extra: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const texts = several(RUNS, () => row().input.text);
    const cpuOf = (run: typeof plain) =>
      cpuMs(async () => {
        for (const text of texts) await run(text);
      });
    extra.push(((await cpuOf(banked)) - (await cpuOf(plain))) / RUNS);
  }
  return {
    script,
    rows,
    "words a row": length,
    "first run, ms": Math.round(firstRun),
    "its CPU ms": Math.round(firstRunCpu),
    "extra CPU ms a run": median(extra).toFixed(2),
  };
}

console.table([
  await measure("latin", 10_000, 12),
  await measure("chinese", 10_000, 12),
  await measure("latin", 10_000, 60),
  await measure("latin", 500, 12),
]);
stop();
