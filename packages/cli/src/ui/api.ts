import {
  diffVersions,
  discardProposal,
  feedback,
  readProposal,
  rollback,
} from "@reyn/skill-improver";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { CliError } from "../cli-error.js";
import type { Project } from "../project.js";
import { approve, governanceOf, workspaceOf } from "../skill-workspace.js";
import { readOverview } from "./overview.js";
import { createRunIndex, type RunIndex } from "./run-index.js";
import { readSkillReport } from "./skill-report.js";

const whole = z.coerce.number().int().positive();
// A name goes in the query, where no character of it can be taken for part of a path.
const named = z.object({ skill: z.string().min(1) });
const proposalId = z.object({ id: z.string() });
const runsQuery = named.extend({
  show: z.enum(["all", "unrated", "failed"]).default("all"),
  before: whole.optional(),
});
const feedbackBody = named.extend({
  runId: z.string(),
  pass: z.boolean(),
  note: z.string().optional(),
  expected: z.unknown().optional(),
});

export function createApi(project: Project) {
  const { dir, kernel, config } = project;
  const indexes = new Map<string, RunIndex>();
  function runsOf(skill: string): RunIndex {
    const index = indexes.get(skill) ?? createRunIndex(kernel.events, skill);
    indexes.set(skill, index);
    return index;
  }

  return new Hono()
    .get("/overview", async (c) => {
      const overview = await readOverview(project);
      // The skill that ran last is the likeliest to be opened, which would report any failure here.
      const [latest] = overview.skills;
      if (latest)
        runsOf(latest.name)
          .entries()
          .catch(() => {});
      return c.json(overview);
    })
    .get("/skill", async (c) => {
      const { skill } = readQuery(c, named);
      return c.json(await readSkillReport(project, skill, runsOf(skill)));
    })
    .get("/runs", async (c) => {
      const { skill, ...query } = readQuery(c, runsQuery);
      return c.json(await runsOf(skill).page(query));
    })
    .get("/diff", async (c) => {
      const { skill, from, to } = readQuery(c, named.extend({ from: whole, to: whole }));
      return c.json(await diffVersions({ ...(await workspaceOf(project, skill)), from, to }));
    })
    .get("/proposal", async (c) => {
      const proposal = await readProposal({ dir, ...readQuery(c, proposalId) });
      return c.json({ ...proposal, disabled: config.self_improvement.on_propose === "disabled" });
    })
    .post("/feedback", async (c) =>
      c.json(await feedback({ kernel, ...(await readBody(c, feedbackBody)) })),
    )
    .post("/approve", async (c) => {
      const { id } = await readBody(c, proposalId);
      return c.json(await approve(project, id));
    })
    .post("/discard", async (c) => {
      const { id } = await readBody(c, proposalId);
      await discardProposal({ ...governanceOf(project), id });
      return c.json({ id });
    })
    .post("/rollback", async (c) => {
      const { skill, to } = await readBody(c, named.extend({ to: whole }));
      return c.json(await rollback({ ...(await workspaceOf(project, skill)), to }));
    });
}

export async function readBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  return parse(schema, await c.req.json().catch(() => undefined));
}

function readQuery<T>(c: Context, schema: z.ZodType<T>): T {
  return parse(schema, c.req.query());
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new CliError("bad_request", z.prettifyError(parsed.error));
}
