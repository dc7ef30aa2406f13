import { useState } from "preact/hooks";
import type { Overview } from "../overview.js";
import { api } from "./client.js";
import { count, moment, readable } from "./format.js";
import { Badge, Empty, Pending, Section, useMore } from "./parts.js";
import { ProposalList } from "./proposal-list.js";
import { useLoaded } from "./requests.js";
import { links } from "./routes.js";

export function HomePage() {
  const overview = useLoaded(api.overview);
  if (!overview.data) return <Pending {...overview} />;
  const { project, proposals } = overview.data;
  const skills = overview.data.skills.filter(({ own, last_run }) => own || last_run);
  const waiting = proposals.length ? count(proposals.length, "proposal") : "nothing";
  return (
    <>
      <header>
        <h1>{readable(project)}</h1>
        <p class="muted">
          {count(skills.length, "skill")} · {waiting} to review
        </p>
      </header>
      <ProposalList proposals={proposals} />
      {skills.length > 0 ? (
        <Skills skills={skills} />
      ) : (
        <Empty title="No skills yet">
          <p>
            Add a sample with <code>reyn init</code>, or your own with <code>reyn skill new</code>.
          </p>
        </Empty>
      )}
    </>
  );
}

function Skills({ skills }: Pick<Overview, "skills">) {
  const [query, setQuery] = useState("");
  const found = skills.filter(({ name }) =>
    name.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const { shown, more } = useMore(found, 50);
  const search = (
    <input
      type="search"
      aria-label="Find a skill"
      placeholder="Find a skill"
      onInput={(event) => setQuery(event.currentTarget.value)}
    />
  );
  return (
    <Section title="Skills" aside={search}>
      <div class="card rows">
        {shown.map(({ name, tier, broken, last_run }) => (
          <a key={name} class="row" href={links.skill(name)}>
            <span class="grow">
              <strong>{readable(name)}</strong> {broken && <Badge tone="bad">Has errors</Badge>}
            </span>
            <span class="muted">{last_run ? `Last run ${moment(last_run)}` : "No runs yet"}</span>
            {tier && <Badge>{tier}</Badge>}
          </a>
        ))}
        {found.length === 0 && <p class="row muted">No skill has “{query}” in its name.</p>}
        {more}
      </div>
    </Section>
  );
}
