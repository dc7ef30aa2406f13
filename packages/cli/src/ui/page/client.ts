import type { diffVersions, readProposal, rollback } from "@reyn/skill-improver";
import type { FeedbackResult } from "@reyn/skill-improver/traces";
import type { Overview } from "../overview.js";
import type { RunFilter, RunsPage } from "../run-index.js";
import type { SkillReport } from "../skill-report.js";

type Result<F extends (...args: never[]) => unknown> = Awaited<ReturnType<F>>;

export type ProposalReport = Result<typeof readProposal> & { disabled: boolean };
export type Verdict = Pick<FeedbackResult, "pass" | "note" | "expected">;

const KEY = "reyn-key";

export const api = {
  overview: () => get<Overview>("overview", {}),
  skill: (skill: string) => get<SkillReport>("skill", { skill }),
  runs: (skill: string, show: RunFilter, before?: number) =>
    get<RunsPage>("runs", { skill, show, ...(before && { before: String(before) }) }),
  diff: (skill: string, from: number, to: number) =>
    get<Result<typeof diffVersions>>("diff", { skill, from: String(from), to: String(to) }),
  proposal: (id: string) => get<ProposalReport>("proposal", { id }),
  feedback: (skill: string, runId: string, verdict: Verdict) =>
    request<FeedbackResult>("/api/feedback", { skill, runId, ...verdict }),
  approve: (id: string) => request<{ version: number }>("/api/approve", { id }),
  discard: (id: string) => request("/api/discard", { id }),
  rollback: (skill: string, to: number) =>
    request<Result<typeof rollback>>("/api/rollback", { skill, to }),
};

/** Trades a link's token for the key, which only this origin can read, in any of its tabs. */
export async function signIn(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  history.replaceState(null, "", "/");
  // A spent link does no harm where the key is known. Elsewhere the next request explains it.
  const session = await request<{ key: string }>("/session", { token }).catch(() => undefined);
  if (session) localStorage.setItem(KEY, session.key);
}

function get<T>(path: string, query: Record<string, string>): Promise<T> {
  return request(`/api/${path}?${new URLSearchParams(query)}`);
}

async function request<T>(url: string, body?: object): Promise<T> {
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${localStorage.getItem(KEY)}` },
    // Under the page's own policy, no-referrer, the Fetch standard sends a POST's Origin as "null".
    referrerPolicy: "strict-origin",
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch(() => {
    throw new Error("`reyn ui` is no longer running. Start it again, and open its new link.");
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error.message);
  return result;
}
