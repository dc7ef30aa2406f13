import type { ProposalBrief } from "../overview.js";
import { moment, percent, readable, sentence } from "./format.js";
import { Badge, Section, type Tone } from "./parts.js";
import { links } from "./routes.js";

const verdicts: Record<ProposalBrief["verdict"], [Tone, string]> = {
  passed: ["good", "Passed the gate"],
  inconclusive: ["warn", "Inconclusive"],
  correction: ["plain", "Correction"],
  no_gain: ["bad", "No gain"],
};

export function VerdictBadge({ verdict, stale }: Pick<ProposalBrief, "verdict" | "stale">) {
  const [tone, label] = verdicts[verdict];
  return stale ? <Badge>Out of date</Badge> : <Badge tone={tone}>{label}</Badge>;
}

export function ProposalList({ proposals }: { proposals: ProposalBrief[] }) {
  if (proposals.length === 0) return null;
  return (
    <Section title="Waiting for review">
      <div class="card rows">
        {proposals.map(({ id, skill, note, created_at, before, after, verdict, stale }) => (
          <a key={id} class="row" href={links.proposal(skill, id)}>
            <span class="grow">
              <strong>{sentence(note)}</strong>
              <small>
                {readable(skill)} · {moment(created_at)}
              </small>
            </span>
            {after !== null && (
              <span>
                <span class="muted">{percent(before)} →</span> <strong>{percent(after)}</strong>
              </span>
            )}
            <VerdictBadge verdict={verdict} stale={stale} />
          </a>
        ))}
      </div>
    </Section>
  );
}
