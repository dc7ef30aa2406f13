import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { openEventLog } from "@efi/kernel/events";
import { onTestFinished } from "vitest";
import { bin } from "./project.js";

/** Starts the built `reyn ui` in a project, until the test ends. */
export async function startUi({ dir }) {
  const child = spawn(process.execPath, [bin, "ui", "--json"], { cwd: dir });
  const exited = once(child, "exit");
  const stderr = text(child.stderr);
  async function stop() {
    child.kill("SIGINT");
    return { code: (await exited)[0], stderr: await stderr };
  }
  onTestFinished(stop);

  const [line] = await once(createInterface(child.stdout), "line");
  const { url: link, error } = JSON.parse(line);
  if (error) throw new Error(error.message);
  const { origin, port, hash } = new URL(link);
  const token = hash.replace("#token=", "");

  /** Not `fetch`, which sets Host itself. A header given as null is left out. */
  async function send(path, { body, ...given } = {}) {
    const headers = Object.entries({ origin, ...given }).filter(([, value]) => value !== null);
    const options = { method: body ? "POST" : "GET", headers: Object.fromEntries(headers) };
    const sent = request(origin + path, options).end(body && JSON.stringify(body));
    const [response] = await once(sent, "response");
    const content = await text(response);
    const json = content.startsWith("{") ? JSON.parse(content) : undefined;
    return { status: response.statusCode, headers: response.headers, json };
  }

  async function signIn() {
    const { key } = (await send("/session", { body: { token } })).json;
    return (path, options) => send(`/api/${path}`, { authorization: `Bearer ${key}`, ...options });
  }

  return { link, origin, port, token, send, signIn, stop };
}

/** Logs finished live runs of `my_skill`, as another process would. */
export async function logRuns({ dir }, runs) {
  const events = openEventLog(join(dir, ".efi", "events.db"));
  const append = (data) => {
    const kind = data.error ? "run_skill_failed" : "run_skill_completed";
    return events.append({ driver: "skill-runner", kind, subject: "my_skill", data });
  };
  await Promise.all(runs.map(append));
  await events.close();
}
