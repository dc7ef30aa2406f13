import { expect, test } from "vitest";
import { colourProject, draft, sha256, skillFile } from "./colour-project.js";
import { logRuns, startUi } from "./ui-server.js";

const run = (at, fields) => ({
  run_id: `run-${at}`,
  skill_version_hash: sha256(draft),
  input: `input ${at}`,
  output: "red",
  usage: { cost: 0.5 },
  duration_ms: at,
  ...fields,
});

test("a link works once, for its own launch, and only from the page itself", async () => {
  const project = await colourProject();
  const [ui, other] = await Promise.all([startUi(project), startUi(project)]);
  const spend = (token, headers) => ui.send("/session", { body: { token }, ...headers });

  expect((await ui.send("/api/overview")).status).toBe(401);
  expect((await ui.send("/api/overview", { authorization: `Bearer ${ui.token}` })).status).toBe(
    401,
  );
  expect((await spend(other.token)).status).toBe(401);
  expect((await spend(ui.token, { origin: other.origin })).status).toBe(403);
  const api = await ui.signIn();
  expect((await spend(ui.token)).status).toBe(401);

  expect((await api("overview", { host: `localhost:${ui.port}`, origin: null })).status).toBe(200);
  expect((await api("overview", { host: `shop.test:${ui.port}`, origin: null })).status).toBe(403);
  expect((await api("overview", { origin: other.origin })).status).toBe(403);
  for (const origin of [null, "null", other.origin]) {
    expect((await api("discard", { origin, body: { id: "00000000" } })).status).toBe(403);
  }

  const { headers } = await ui.send("/");
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'/);
  expect(headers["content-security-policy"]).not.toContain("unsafe");
  expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "cache-control": "no-store" });

  const taken = await project.reyn("ui", "--port", ui.port, "--json");
  expect(taken.json.error.code).toBe("port_unavailable");
  const { code, stderr } = await ui.stop();
  expect(code).toBe(0);
  expect(stderr).not.toContain("token");
});

test("figures and pages follow the log, counting each run once", async () => {
  const project = await colourProject();
  await logRuns(
    project,
    Array.from({ length: 4500 }, (_, at) => run(at + 1)),
  );
  const api = await (await startUi(project)).signIn();
  const figures = async () => (await api("skill?skill=my_skill")).json.versions;
  const runs = async (query = "") => (await api(`runs?skill=my_skill${query}`)).json;
  const rate = (runId, pass) => api("feedback", { body: { skill: "my_skill", runId, pass } });

  const [[before], first] = await Promise.all([figures(), runs()]);
  expect(before).toMatchObject({ runs: 4500, mean_cost: 0.5, median_ms: 2250, p95_ms: 4275 });
  expect(before.feedback).toBeUndefined();

  await logRuns(project, [
    run(4500, { error: { code: "refused", fault: "answer" } }),
    run(4501, { error: { code: "timeout", fault: "endpoint" }, usage: { cost: 0 } }),
    run(4502, { skill_version_hash: sha256("edited") }),
  ]);
  await rate("run-1", true);
  await rate("run-1", false);
  await rate("run-2", true);

  expect(await figures()).toMatchObject([
    { label: sha256("edited").slice(0, 7), runs: 1 },
    { label: "v1", runs: 4501, mean_cost: 0.5, feedback: { rate: 0.5, of: 2 } },
  ]);
  expect(first.runs.at(-1).run_id).toBe("run-4481");
  expect((await runs(`&before=${first.older}`)).runs[0].run_id).toBe("run-4480");
  expect((await runs("&show=unrated")).total).toBe(4500);
  const failed = await runs("&show=failed");
  expect(failed.runs.map(({ run_id }) => run_id)).toEqual(["run-4501", "run-4500", "run-1"]);
  expect(failed.older).toBeUndefined();
});

test("it refuses what the command line refuses, and says why", async () => {
  const config = { self_improvement: { on_propose: "disabled" } };
  const project = await colourProject({ config });
  const { proposal_id: id } = (await project.reyn("improve", "my_skill", "--json")).json;
  const api = await (await startUi(project)).signIn();
  const refusal = async (path, body) => (await api(path, { body })).json.error.code;

  expect(await refusal("approve", { id })).toBe("disabled");
  expect(await refusal("approve", {})).toBe("bad_request");
  expect(await refusal("rollback", { skill: "my_skill", to: 7 })).toBe("version_not_found");
  expect(await refusal("skill?skill=nothing")).toBe("skill_not_found");
  expect(await refusal("feedback", { skill: "my_skill", runId: "x", pass: true })).toBe(
    "run_not_found",
  );
  expect(project.read(skillFile)).toBe(draft);
});
