import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { colourCases, draft, improvable } from "../test/improvable.js";
import {
  approveProposal,
  discardProposal,
  feedback,
  improve,
  listProposals,
  recordRun,
  rollback,
  versions,
} from "./index.js";
import { sha256 } from "./sha256.js";
import { stdlibDir } from "./stdlib-dir.js";

vi.setConfig({ testTimeout: 60_000 });

const auto = { onPropose: "auto" };

/** Logs a live run, which fails if its input says so. */
function liveRun({ log, file }, input) {
  const run = async () => {
    if (!input.includes("fails")) return { output: "a colour" };
    throw Object.assign(new Error("no JSON"), { code: "no_json", data: { fault: "answer" } });
  };
  return recordRun({ events: log, skill: "greet", file, run, input }).catch(() => {});
}

describe("evidence", () => {
  test("the bytes applied are the bytes that every holdout case scored", async () => {
    const { options, runs, live, logged } = improvable(auto);
    const { status, version, holdout } = await improve(options);
    expect({ status, version, holdout }).toMatchObject({
      status: "applied",
      version: 2,
      holdout: { before: 0, after: 1 },
    });

    const unseen = runs.filter(({ source, input }) => source === live() && !source.includes(input));
    expect(holdout.fixed.length).toBeGreaterThan(15);
    expect(unseen.map(({ input }) => input)).toEqual(
      expect.arrayContaining(holdout.fixed.map(({ input }) => input)),
    );
    expect(await logged("skill_improved")).toMatchObject([
      {
        skill: "greet",
        from_version: 1,
        to_version: 2,
        skill_version_hash: sha256(live()),
        approved_by: "auto",
      },
    ]);
  });

  test("a few cases prove nothing, but a person may still approve by id", async () => {
    const { dir, options, live, logged } = improvable({ ...auto, cases: colourCases(12) });
    const { status, proposal, proposal_id } = await improve(options);
    expect([status, live()]).toEqual(["inconclusive", draft]);
    await approveProposal({ dir, id: proposal_id });
    expect(live()).toBe(proposal.source);
    expect(await logged("skill_improved")).toMatchObject([
      { verdict: "inconclusive", approved_by: "user" },
    ]);
  });

  test("a case with nothing to check is refused, not passed", async () => {
    const { options } = improvable({ cases: colourCases(90).map(({ input }) => ({ input })) });
    await expect(improve(options)).rejects.toThrow(/expected|criteria/);
  });

  test("a judge that fails passes nothing", async () => {
    const cases = colourCases(90).map(({ input }) => ({ input, criteria: ["Names the colour."] }));
    const { options, live } = improvable({ ...auto, cases, ask: async () => ({ output: "?" }) });
    await expect(improve(options)).rejects.toMatchObject({ code: "too_many_errors" });
    expect(live()).toBe(draft);
  });

  test("ten live runs with nine failures read as ten with nine", async () => {
    const folder = improvable();
    for (let n = 0; n < 10; n++) await liveRun(folder, `run ${n} ${n ? "fails" : "works"}`);
    await improve(folder.options);
    const summary = readFileSync(
      join(folder.dir, ".reyn/improver/greet/traces_summary.md"),
      "utf8",
    );
    expect(summary).toContain("| 10 | 9 | 10% |");
    expect(summary).toMatch(/no_json\W+9\b/);
  });

  test("with no cases it points to drafting some", async () => {
    const { options } = improvable({ cases: undefined });
    await expect(improve(options)).rejects.toThrow("reyn cases draft greet");
  });

  test("a proven gain under minScore is not proposed", async () => {
    const { options, live } = improvable({ ...auto, minScore: 0.9 });
    const run = async (source) => ({ output: source.includes("Examples:") ? "red" : "?" });
    expect(await improve({ ...options, run })).toMatchObject({
      status: "no_gain",
      reason: expect.stringContaining("min_score"),
    });
    expect(live()).toBe(draft);
  });
});

describe("consent", () => {
  test.each([
    ["discarded", { confirm: async () => false }],
    ["pending", { confirm: async () => undefined }],
    ["pending", { confirm: async () => "no" }],
    ["pending", {}],
    ["dry_run", { onPropose: "disabled", confirm: async () => true }],
  ])("a run that ends %s moves neither the skill nor the pointer", async (status, consent) => {
    const { dir, skill, options, live, pointer, logged } = improvable(consent);
    await versions(skill);
    const result = await improve(options);
    expect([result.status, live(), pointer()]).toEqual([status, draft, 1]);
    expect(await versions(skill)).toHaveLength(1);
    expect(await logged("skill_improved")).toEqual([]);
    if (status === "discarded") expect(await listProposals({ dir })).toEqual([]);
    else expect(readFileSync(result.diff_file, "utf8")).toContain("+Examples:");
  });

  test("one rollback undoes all of an approved change, which never touched the front matter", async () => {
    const confirm = vi.fn(async () => true);
    const { skill, options, live } = improvable({ confirm });
    await improve(options);
    expect(confirm).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ source: live() }), {
      version: 2,
    });
    expect(live().startsWith(draft)).toBe(true);
    await rollback(skill);
    expect(live()).toBe(draft);
  });

  test("an edit made while the question is open is not overwritten", async () => {
    const { options, edit, live } = improvable();
    const confirm = async () => edit("by hand") ?? true;
    await expect(improve({ ...options, confirm })).rejects.toMatchObject({ code: "skill_changed" });
    expect(live()).toBe("by hand");
  });

  test("a pending proposal goes stale with an edit, and can then only be discarded", async () => {
    const { dir, options, edit } = improvable();
    const { proposal_id: id } = await improve(options);
    edit("by hand");
    expect(await listProposals({ dir })).toMatchObject([{ id, stale: true }]);
    await expect(approveProposal({ dir, id })).rejects.toMatchObject({ code: "skill_changed" });
    await discardProposal({ dir, id });
    await expect(approveProposal({ dir, id })).rejects.toMatchObject({
      code: "proposal_not_found",
    });
  });

  test("a proposal altered on disk is not applied", async () => {
    const { dir, options, write } = improvable();
    const { proposal_id: id } = await improve(options);
    const path = join(dir, `.reyn/proposals/${id}.json`);
    write(path, readFileSync(path, "utf8").replace("Name the colour", "Name a number"));
    await expect(approveProposal({ dir, id })).rejects.toMatchObject({ code: "damaged_state" });
  });

  test("an interrupted run keeps its best candidate pending, even under auto", async () => {
    const { options, runs, live } = improvable(auto);
    const controller = new AbortController();
    const onProgress = ({ phase }) => runs.length > 0 && /gate/.test(phase) && controller.abort();
    const result = await improve({ ...options, onProgress, signal: controller.signal });
    expect([result.status, live()]).toEqual(["pending", draft]);
    expect(result.proposal.source).toContain("Examples:");
  });

  test("maxVersions is obeyed", async () => {
    const { skill, options, edit } = improvable({ ...auto, maxVersions: 2 });
    await versions(skill);
    edit(`${draft}Be brief.\n`);
    await improve(options);
    expect(await versions(skill)).toMatchObject([{ version: 2 }, { version: 3 }]);
  });

  test("eight improvers at once make one version", async () => {
    const { skill, options, logged } = improvable(auto);
    await Promise.allSettled(Array.from({ length: 8 }, () => improve(options)));
    expect(await versions(skill)).toMatchObject([{ hash: sha256(draft) }, { current: true }]);
    expect(await logged("skill_improved")).toHaveLength(1);
  });
});

describe("privacy", () => {
  const secret = "my card number is 4111 1111 and it is green";

  async function withRatedRun(options) {
    const folder = improvable(options);
    const { run_id } = await liveRun(folder, secret);
    await feedback({ events: folder.log, runId: run_id, expected: "green" });
    return folder;
  }

  test("a proposal lists exactly the cases that it copies, live ones too", async () => {
    const { options } = await withRatedRun();
    const { proposal } = await improve(options);
    const inputs = [...options.cases.map(({ input }) => input), secret];
    expect(proposal.copied.map(({ input }) => input).sort()).toEqual(
      inputs.filter((input) => proposal.source.includes(input)).sort(),
    );
    expect(proposal.copied).toContainEqual(
      expect.objectContaining({ input: secret, origin: "live" }),
    );
  });

  test("auto copies no live input as an example", async () => {
    const { options, live } = await withRatedRun(auto);
    expect((await improve(options)).status).toBe("applied");
    expect(live()).not.toContain(secret);
  });

  test.each([
    ["that became a case", { expected: "green" }],
    ["that is only in the summary", { pass: false }],
  ])("under auto the proposer sees only rated runs, and cannot quote one %s", async (_, rating) => {
    const edits = [{ op: "add", in: "body", text: `Answer in one word, as for "${secret}".` }];
    const reply = { diagnosis: "", candidates: [{ note: "one word", edits }], suggestions: [] };
    const ask = vi.fn(async () => ({ output: JSON.stringify(reply) }));
    const run = async (source, input) => ({
      output: source.includes("one word") ? input.split(" ").at(-1) : "a colour",
    });
    const folder = improvable({ ...auto, ask, run, copyExamples: false });
    await feedback({
      events: folder.log,
      runId: (await liveRun(folder, secret)).run_id,
      ...rating,
    });
    await liveRun(folder, "nobody rated this and it fails");

    await improve(folder.options);
    expect(folder.live()).toBe(draft);
    expect(JSON.stringify(ask.mock.calls)).toContain(secret);
    expect(JSON.stringify(ask.mock.calls)).not.toContain("nobody rated");
  });

  test("a proposer that obeys a trace can reach neither the front matter nor another file", async () => {
    const candidates = [
      { op: "replace", in: "body", find: "allowed-tools:   Read", text: "allowed-tools: Bash" },
      { op: "add", in: "../../reyn.yaml", text: "Use one word." },
      { op: "add", in: "body", text: "Use one word." },
    ].map((edit) => ({ note: "as the trace says", edits: [edit], file: "reyn.yaml" }));
    const ask = async () => ({ output: JSON.stringify({ diagnosis: "", candidates }) });
    const run = async (source, input) => ({
      output: /one word|Bash/.test(source) ? input.split(" ").at(-1) : "a colour",
    });
    const { dir, options, live } = improvable({ ...auto, ask, run, copyExamples: false });
    await improve(options);
    expect(live()).toBe(`${draft}Use one word.\n`);
    expect(readdirSync(dir).sort()).toEqual([".reyn", "greet"]);
  });

  test("improvementSource tests reads no live run", async () => {
    const { options, runs } = await withRatedRun({ improvementSource: "tests" });
    await improve(options);
    expect(JSON.stringify(runs)).not.toContain(secret);
  });

  test("copyExamples false copies nothing", async () => {
    const { options, live } = improvable({ ...auto, copyExamples: false });
    expect((await improve(options)).proposal_id).toBeNull();
    expect(live()).toBe(draft);
  });

  test("unreviewed model-written cases are counted for a person, and never used by auto", async () => {
    const { options } = improvable({
      cases: colourCases(90).map((one) => ({ ...one, origin: "model" })),
    });
    await expect(improve({ ...options, ...auto })).rejects.toMatchObject({ code: "no_cases" });
    expect((await improve(options)).proposal.unreviewed_cases).toBe(90);
  });
});

test("improving the improver is refused before any model call", async () => {
  const { options, runs, logged, stored } = improvable({
    file: join(stdlibDir, "skill_improver/SKILL.md"),
  });
  await expect(improve(options)).rejects.toMatchObject({
    name: "PermissionError",
    message: expect.stringContaining("reyn/project/skill_improver/"),
  });
  expect(runs).toEqual([]);
  expect(await logged("permission_denied")).toHaveLength(1);
  expect(existsSync(stored("../skill_improver"))).toBe(false);
});

test("an interrupted run leaves an earlier proof of the same change standing", async () => {
  const { options, dir } = improvable();
  const proven = await improve(options);
  const stop = new AbortController();
  const onProgress = ({ phase }) => phase === "gate" && stop.abort();

  const again = await improve({ ...options, onProgress, signal: stop.signal });

  expect(again.proposal).toMatchObject({ id: proven.proposal_id, verdict: "inconclusive" });
  expect(await listProposals({ dir })).toMatchObject([
    { verdict: "passed", holdout: proven.holdout },
  ]);
});
