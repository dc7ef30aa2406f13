import { LRUCache } from "lru-cache";
import type { Usage } from "../endpoint/usage.js";
import type { Engine } from "../engine.js";
import { literalFields } from "../run/literal.js";
import { runSkill } from "../run/run-skill.js";
import type { Emit, Trace } from "../run/trace.js";
import { RunnerError } from "../runner-error.js";
import { isObject } from "../schema/json-schema.js";
import type { Tier } from "../skill/skill.js";
import { type Contract, dropBorrowed, lockTo, offer } from "./contracts.js";
import { type Plan, readPlan, type Step } from "./read-plan.js";

/** `confirm` is true to approve any plan beforehand, or the `run_id` of a plan that is waiting. */
export type Request = { text: string; tier?: Tier; confirm?: boolean } | { confirm: string };

export interface Host {
  contracts(): Promise<Contract[]>;
  call(want: string, args: unknown): Promise<unknown>;
  emit: Emit;
  signal?: AbortSignal;
}

type CallResult = Step & ({ result: unknown } | { error: { code: string; message: string } });

export interface Handled extends Plan {
  status: "done" | "needs_input" | "needs_confirmation" | "failed";
  results: CallResult[];
  run_id: string;
  skill_version_hash: string;
  usage: Usage;
}

/** The kernel's code for arguments that do not fit a contract. */
const refusedByContract = "invalid_args";
const minutesToConfirm = 15;

export function createRequestHandler(engine: Engine) {
  const waiting = new LRUCache<string, Parsed>({ max: 1000, ttl: minutesToConfirm * 60_000 });

  return async (request: Request, host: Host): Promise<Handled> => {
    if (!("text" in request)) {
      const parsed = waiting.get(request.confirm);
      if (waiting.delete(request.confirm) && parsed) return callPlan(parsed, host);
      const message = `No plan waits under that run_id: one is confirmed once, within ${minutesToConfirm} minutes. Ask again.`;
      throw new RunnerError("unknown_plan", message, { fault: "request" });
    }

    const contracts = (await host.contracts()).filter(({ want }) =>
      engine.settings.expose.includes(want),
    );
    const parsed = await parse(engine, request, contracts, host);
    const { plan, question, run_id } = parsed.facts;
    if (question) return { status: "needs_input", ...parsed.facts, results: [] };

    const onlyReads = (step: Step) =>
      contracts.every(({ want, readOnly }) => want !== step.want || readOnly);
    if (request.confirm || plan.every(onlyReads)) return callPlan(parsed, host);
    // The caller may share this process, and must not be able to change what it confirms.
    waiting.set(run_id, { ...parsed, facts: structuredClone(parsed.facts) });
    return { status: "needs_confirmation", ...parsed.facts, results: [] };
  };
}

interface Parsed {
  facts: Omit<Handled, "status" | "results">;
  trace: Trace;
}

async function parse(
  engine: Engine,
  { text, tier = "small" }: { text: string; tier?: Tier },
  contracts: Contract[],
  { signal, emit }: Host,
): Promise<Parsed> {
  if (contracts.length === 0) {
    const { expose } = engine.settings;
    const message =
      expose.length > 0
        ? `The runner cannot call any of ${expose.join(", ")}. Add a driver that provides them, and grant them.`
        : "No contract is exposed to requests. List those that may be called under `expose`.";
    throw new RunnerError("nothing_exposed", message, { fault: "request" });
  }
  const parser = engine.catalogue.load({ skill: `request-parser-${tier}` });
  const version = { ...parser, skill: lockTo(parser.skill, contracts) };
  const input = { contracts: contracts.map(offer), text };
  const { result, trace } = await runSkill(
    engine,
    version,
    { input, tier },
    { signal, emit, request: text },
  );
  const { dropped = [], run_id, skill_version_hash, usage } = result;
  // A copy, since the run's event may still hold the original.
  const output = structuredClone(result.output);
  const literal = literalFields(parser.skill, tier).includes("args");
  const borrowed = literal ? dropBorrowed(output, contracts, text) : [];
  try {
    const plan = readPlan(output, [...dropped, ...borrowed], contracts);
    return { facts: { ...plan, run_id, skill_version_hash, usage }, trace };
  } catch (error) {
    throw trace.fail(error);
  }
}

/** Makes the calls in order, and stops at the first that fails. */
async function callPlan({ facts, trace }: Parsed, host: Host): Promise<Handled> {
  const results: CallResult[] = [];
  for (const step of facts.plan) {
    try {
      host.signal?.throwIfAborted();
      results.push({ ...step, result: await host.call(step.want, step.args) });
    } catch (cause) {
      const { code = "call_failed", message = cause } = isObject(cause) ? cause : {};
      const error = { code: String(code), message: String(message) };
      if (code === refusedByContract) {
        trace.fail(new RunnerError("call_refused", error.message, { fault: "answer" }), host.emit);
      }
      return { status: "failed", ...facts, results: [...results, { ...step, error }] };
    }
  }
  return { status: "done", ...facts, results };
}
