import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { openProject } from "@reyn/cli";
import { feedback } from "@reyn/skill-improver/traces";

const project = await openProject(import.meta.dirname);
const maxBodyBytes = 100_000;
const statuses = { invalid_input: 400, invalid_feedback: 400, run_not_found: 404, no_route: 404 };

const routes = {
  async "POST /triage"({ message }) {
    if (typeof message !== "string") throw refusal("invalid_input", "Send a message.");
    const { output, run_id } = await project.run("triage", message);
    return { ...output, run_id };
  },

  async "POST /feedback"({ run_id, pass, note, expected }) {
    const { kernel } = project;
    const saved = await feedback({ kernel, skill: "triage", runId: run_id, pass, note, expected });
    return { run_id, pass: saved.pass };
  },
};

const server = createServer(async (request, response) => {
  const send = (status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  try {
    const route = routes[`${request.method} ${request.url}`];
    if (!route) throw refusal("no_route", `The routes are ${Object.keys(routes).join(" and ")}.`);
    send(200, await route(await readBody(request)));
  } catch (error) {
    const { code, message } = error;
    if (code in statuses) return send(statuses[code], { error: { code, message } });
    console.error(error);
    send(500, { error: { code: "failed", message: "See the server's log." } });
  }
});

server.listen(process.env.PORT ?? 3000, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
process.once("SIGTERM", () => server.close(() => project.close()));

async function readBody(request) {
  const { "content-type": type = "", "content-length": length } = request.headers;
  const fits = type.startsWith("application/json") && Number(length) <= maxBodyBytes;
  const body = fits && (await json(request).catch(() => undefined));
  if (body) return body;
  throw refusal("invalid_input", `Send application/json, of at most ${maxBodyBytes} bytes.`);
}

function refusal(code, message) {
  return Object.assign(new Error(message), { code });
}
