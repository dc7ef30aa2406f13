import { useState } from "preact/hooks";
import type { VersionReport } from "../skill-report.js";
import { api } from "./client.js";
import { Diff } from "./diff.js";
import { count, moment, sentence } from "./format.js";
import { Badge, Confirm, Pending, Section } from "./parts.js";
import { useAction, useLoaded } from "./requests.js";

export interface SkillProps {
  skill: string;
  versions: VersionReport[];
  onChange(news: string): void;
}

export function Versions({ skill, versions, onChange }: SkillProps) {
  const [target, setTarget] = useState<number>();
  const current = versions.find(({ saved }) => saved?.current)?.saved?.version ?? 0;
  return (
    <Section title="Versions">
      <ul class="card rows">
        {versions.toReversed().map(({ label, hash, saved, runs }) => (
          <li key={label} class="row">
            <strong class="label">{label}</strong>
            <span class="grow">
              {sentence(saved?.note ?? "Not among the saved versions")}
              <small>
                {saved && `${moment(saved.saved_at)} · `}
                {count(runs, "run")} · <span class="path">{hash.slice(0, 12)}</span>
              </small>
            </span>
            {saved?.current && <Badge tone="good">Current</Badge>}
            {saved?.damaged && <Badge tone="bad">Snapshot damaged</Badge>}
            {saved && !saved.current && !saved.damaged && (
              <button type="button" onClick={() => setTarget(saved.version)}>
                {verb(current, saved.version)}…
              </button>
            )}
          </li>
        ))}
      </ul>
      {target && (
        <RollBack
          skill={skill}
          from={current}
          to={target}
          onChange={onChange}
          onClose={() => setTarget(undefined)}
        />
      )}
    </Section>
  );
}

type RollBackProps = Omit<SkillProps, "versions"> & { from: number; to: number; onClose(): void };

function RollBack({ skill, from, to, onChange, onClose }: RollBackProps) {
  const change = useLoaded(() => api.diff(skill, from, to));
  const { run, error } = useAction();
  async function rollBack(): Promise<void> {
    const { to_version } = await api.rollback(skill, to);
    onClose();
    onChange(`${skill} is now v${to_version}.`);
  }
  return (
    <Confirm
      title={`${verb(from, to)}?`}
      verb={verb(from, to)}
      error={error}
      onConfirm={() => run(rollBack)}
      onClose={onClose}
    >
      <p class="muted">The skill’s file changes as below. v{from} stays saved.</p>
      {change.data ? <Diff text={change.data.diff} /> : <Pending {...change} />}
    </Confirm>
  );
}

function verb(from: number, to: number): string {
  return `${to < from ? "Roll back to" : "Restore"} v${to}`;
}
