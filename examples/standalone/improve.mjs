import { improve } from "@reyn/skill-improver";

const { BASE_URL = "http://localhost:11434/v1", MODEL = "qwen3:4b" } = process.env;

async function run(source, input, { signal }) {
  const messages = [
    { role: "system", content: source },
    { role: "user", content: input },
  ];
  const response = await fetch(`${BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: MODEL, messages, temperature: 0 }),
    signal,
  });
  if (!response.ok) throw new Error(`${BASE_URL} answered ${response.status}`);
  return { output: (await response.json()).choices[0].message.content };
}

const { status, reason } = await improve({ file: "commit-type/SKILL.md", run, onPropose: "auto" });
console.log(`${status}: ${reason}`);
