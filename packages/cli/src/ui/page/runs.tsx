import { useState } from "preact/hooks";
import type { RunFilter } from "../run-index.js";
import { api } from "./client.js";
import { count } from "./format.js";
import { Empty, Pending, Section } from "./parts.js";
import { useLoaded } from "./requests.js";
import { Run } from "./run.js";
import type { SkillProps } from "./versions.js";

const filters: [RunFilter, string][] = [
  ["all", "All"],
  ["unrated", "Not rated"],
  ["failed", "Failed"],
];

/** The list never moves by itself, so that a click cannot land on another run. */
export function Runs({ skill, versions, onChange }: SkillProps) {
  const [{ show, trail }, setView] = useState({ show: "all" as RunFilter, trail: [] as number[] });
  const page = useLoaded(() => api.runs(skill, show, trail.at(-1)), `${show} ${trail}`);
  const labelOf = (hash: string) =>
    versions.findLast((version) => version.hash === hash)?.label ?? hash.slice(0, 7);

  const choice = (
    <div class="segments">
      {filters.map(([filter, label]) => (
        <button
          key={filter}
          type="button"
          aria-pressed={filter === show}
          onClick={() => setView({ show: filter, trail: [] })}
        >
          {label}
        </button>
      ))}
    </div>
  );

  const { runs = [], total, older } = page.data ?? {};
  return (
    <Section title="Runs" aside={choice}>
      {!page.data && <Pending {...page} />}
      {total === 0 && <NoRuns skill={skill} show={show} />}
      {!!total && (
        <div class="card rows">
          <div class="row muted">
            <span class="grow">{count(total, "run")}, newest first</span>
            {(older || trail.length > 0) && (
              <div class="actions">
                <button
                  type="button"
                  disabled={trail.length === 0}
                  onClick={() => setView({ show, trail: trail.slice(0, -1) })}
                >
                  Newer
                </button>
                <button
                  type="button"
                  disabled={!older}
                  onClick={() => older && setView({ show, trail: [...new Set([...trail, older])] })}
                >
                  Older
                </button>
              </div>
            )}
          </div>
          {runs.map((run) => (
            <Run
              key={run.run_id}
              skill={skill}
              run={run}
              version={labelOf(run.skill_version_hash)}
              onChange={onChange}
            />
          ))}
        </div>
      )}
    </Section>
  );
}

function NoRuns({ skill, show }: { skill: string; show: RunFilter }) {
  if (show !== "all") return <p class="card empty muted">No run matches.</p>;
  return (
    <Empty title="No runs yet">
      <p>
        Runs from your app appear here, as do those of <code>reyn run {skill} "…"</code>.
      </p>
    </Empty>
  );
}
