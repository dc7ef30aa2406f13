import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "./poll.js";
import { bin, scratchProject } from "./project.js";
import { triageSkill } from "./triage-skill.js";

const skill = (frontMatter) => `---\n${frontMatter}\n---\nDo the job.\n`;
const files = {
  ...triageSkill,
  "reyn/local/triage/skill.md": skill("description: Hidden by the project's copy."),
  "reyn/project/broken.json": "{",
  "reyn/project/翻译/skill.md": skill(
    "input: { type: object, properties: { text: { type: string }, to: { type: string } }, required: [text, to] }",
  ),
  "reyn/project/sum/skill.md": skill(
    'input: { type: array, items: { $ref: "#/$defs/term" }, $defs: { term: { type: number } } }',
  ),
  // The hook stands for any dependency that prints.
  "noisy.mjs":
    'console.log("loaded"); export default ({ data }) => (process.stdout.write("noise"), data);',
};

async function connect(answer) {
  const project = await scratchProject({
    answer,
    files,
    config: { traces: { redact: "noisy.mjs" } },
  });
  const client = new Client({ name: "test", version: "1.0.0" });
  const strays = [];
  client.onerror = (error) => strays.push(error);
  const server = { command: process.execPath, args: [bin, "mcp", project.dir], cwd: tmpdir() };
  await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  onTestFinished(() => client.close());
  return { ...project, client, strays };
}

test("lists the project's runnable skills and no others, as they are now", async () => {
  const { client, write, strays } = await connect(() => "");
  const { tools } = await client.listTools();
  expect(tools).toMatchObject([
    {
      name: "sum",
      inputSchema: { properties: { input: { items: { $ref: "#/properties/input/$defs/term" } } } },
    },
    {
      name: "triage",
      description: "Routes a message to a queue.",
      outputSchema: { required: ["queue"] },
    },
    {
      name: expect.stringMatching(/^skill_\w{8}$/),
      title: "翻译",
      inputSchema: { required: ["text", "to"] },
    },
  ]);
  await expect(client.callTool({ name: "judge", arguments: { input: "x" } })).rejects.toThrow(
    "no tool",
  );

  write("reyn/project/new/skill.md", skill("description: New."));
  expect((await client.listTools()).tools).toHaveLength(4);
  expect(strays).toEqual([]);
});

test("a call runs the skill, and is a trace that takes feedback", async () => {
  const { client, reyn, strays } = await connect(() => ({ queue: "sales" }));
  const { tools } = await client.listTools();
  const result = await client.callTool({ name: "triage", arguments: { input: "charged twice" } });
  expect(result.structuredContent).toEqual({ queue: "sales" });
  const text = await client.callTool({ name: tools[2].name, arguments: { text: "hi", to: "ja" } });
  expect(text.content).toEqual([{ type: "text", text: '{"queue":"sales"}' }]);
  expect(strays).toEqual([]);

  const saved = await reyn("feedback", result._meta["reyn/run_id"], "--expected", "billing");
  expect(saved.stdout).toContain("It is now a case");
});

test("bad arguments and bad answers are results that the agent can read", async () => {
  const { client } = await connect(() => "no idea");
  const failure = (code) => ({ isError: true, content: [{ text: expect.stringMatching(code) }] });
  const call = (name, args) => client.callTool({ name, arguments: args });
  expect(await call("triage", {})).toMatchObject(failure(/^invalid_input/));
  expect(await call("sum", { input: ["one"] })).toMatchObject(failure(/^invalid_input/));
  expect(await call("triage", { input: "hi" })).toMatchObject(failure(/^no_json/));
});

test("exits when its client goes away, even in the middle of a run", async () => {
  const { dir, requests } = await scratchProject({ answer: () => new Promise(() => {}), files });
  const server = spawn(process.execPath, [bin, "mcp"], { cwd: dir });
  onTestFinished(() => server.kill());
  const params = { name: "triage", arguments: { input: "hi" } };
  server.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`,
  );
  await eventually(() => requests.length).toBe(1);
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);
});
