import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { splitCases } from "@reyn/skill-improver/eval";
import { type Arm, maxTokens } from "./arm.js";
import { prompted } from "./prompted.js";

/** Starts a script beside this file, which answers each line of JSON with another. */
function python(script: string) {
  const file = fileURLToPath(new URL(script, import.meta.url));
  const child = spawn(process.env.PYTHON ?? "python3", [file], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(question: unknown) {
      child.stdin.write(`${JSON.stringify(question)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`${script} ended early. It needs: pip install gepa scikit-learn`);
      return JSON.parse(value);
    },
    close: async () => void child.stdin.end(),
  };
}

/** Fitted to the rows that the improver works on, so without its holdout. */
export const classifier: Arm = async ({ task }) => {
  const { ask, close } = python("classifier.py");
  await ask(splitCases(task.train).working);
  return { answer: async ({ text }) => ({ want: await ask(text) }), close };
};

export const liveGepa: Arm = async (setting) => {
  const { draft, schema, train } = setting.task;
  const { url, proposerUrl } = setting.proxy;
  const { ask, close } = python("live_gepa.py");
  const { prompt, validation } = await ask({ draft, schema, train, url, proposerUrl, maxTokens });
  await close();
  return { ...prompted(setting, prompt), note: `validation score ${validation}` };
};
