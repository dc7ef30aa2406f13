import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";

export const bin = fileURLToPath(new URL("../bin/reyn.js", import.meta.url));

/** An OpenAI-compatible endpoint whose reply is `answer(request body)`: text, or a value as JSON. */
export async function scriptedEndpoint(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push(body);
    const value = await answer(body);
    const content = typeof value === "string" ? value : JSON.stringify(value);
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify({
        choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }],
        usage: { prompt_tokens: 10, completion_tokens: 5 },
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, baseUrl: `http://127.0.0.1:${server.address().port}/v1` };
}

/** A scratch project, removed when the test ends. With `answer`, both tiers use a scripted endpoint. */
export async function scratchProject({ answer, config = {}, files = {} } = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "reyn-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const read = (path) => readFileSync(join(dir, path), "utf8");
  const write = (path, content) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  };

  const endpoint = answer && (await scriptedEndpoint(answer));
  if (endpoint) {
    const models = { main: { model: "scripted", base_url: endpoint.baseUrl } };
    write("reyn.yaml", stringify({ models, ...config }));
  }
  for (const [path, content] of Object.entries(files)) write(path, content);

  /** Runs the built command. `json` is its parsed stdout. */
  const reyn = (...args) =>
    new Promise((resolve) => {
      execFile(process.execPath, [bin, ...args], { cwd: dir }, (error, stdout, stderr) =>
        resolve({
          code: error?.code ?? 0,
          stdout,
          stderr,
          get json() {
            return JSON.parse(stdout);
          },
        }),
      ).stdin.end();
    });

  return { dir, read, write, reyn, ...endpoint };
}

/** A model that repeats the last example that it was shown, or else says `otherwise`. */
export function copycat(otherwise) {
  return ({ messages }) =>
    messages.findLast(({ role }) => role === "assistant")?.content ?? otherwise;
}
