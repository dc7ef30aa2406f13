import { useState } from "preact/hooks";
import { Change } from "./change.js";
import { api, type ProposalReport } from "./client.js";
import { Evidence } from "./evidence.js";
import { count, moment, readable, sentence } from "./format.js";
import { Confirm, Notice, Pending } from "./parts.js";
import { VerdictBadge } from "./proposal-list.js";
import { useAction, useLoaded } from "./requests.js";
import { links } from "./routes.js";

type Announce = { announce(news: string): void };

export function ProposalPage({ id, announce }: Announce & { id: string }) {
  const loaded = useLoaded(() => api.proposal(id));
  const proposal = loaded.data;
  if (!proposal) return <Pending {...loaded} />;
  return (
    <>
      <Decision proposal={proposal} announce={announce} />
      <div class="columns">
        <Change proposal={proposal} />
        <Evidence proposal={proposal} />
      </div>
    </>
  );
}

function Decision({ proposal, announce }: Announce & { proposal: ProposalReport }) {
  const { id, skill, note, verdict, stale, disabled, created_at } = proposal;
  const [discarding, setDiscarding] = useState(false);
  const [approval, discarded] = [useAction(), useAction()];

  async function approve(): Promise<void> {
    const { version } = await api.approve(id);
    announce(`Approved. ${skill} is now v${version}.`);
    location.replace(links.skill(skill));
  }
  async function discard(): Promise<void> {
    await api.discard(id);
    announce(`Discarded ${id}.`);
    location.replace(links.home);
  }

  return (
    <header>
      <div class="decision">
        <div class="grow">
          <h1>{sentence(note)}</h1>
          <p class="muted">
            <VerdictBadge verdict={verdict} stale={stale} /> Proposed for {readable(skill)} on{" "}
            {moment(created_at)}
          </p>
        </div>
        <div class="actions">
          <button type="button" onClick={() => setDiscarding(true)}>
            Discard…
          </button>
          <button
            type="button"
            class={verdict === "inconclusive" ? undefined : "primary"}
            disabled={stale || disabled}
            onClick={() => approval.run(approve)}
          >
            {verdict === "inconclusive" ? "Approve without proof" : "Approve"}
          </button>
        </div>
      </div>
      <Notice text={approval.error} />
      {cautions(proposal).map((text) => (
        <Notice key={text} tone="warn" text={text} />
      ))}
      {discarding && (
        <Confirm
          title="Discard this proposal?"
          verb="Discard"
          error={discarded.error}
          onConfirm={() => discarded.run(discard)}
          onClose={() => setDiscarding(false)}
        >
          <p class="muted">It is deleted, and the skill stays as it is.</p>
        </Confirm>
      )}
    </header>
  );
}

function cautions({ skill, stale, disabled, copied, unreviewed_cases }: ProposalReport): string[] {
  const live = copied.filter(({ origin }) => origin === "live").length;
  return [
    stale &&
      `The skill has changed since, so this cannot be approved. Run \`reyn improve ${skill}\` again.`,
    disabled &&
      "reyn.yaml sets `on_propose: disabled`. To approve, set it to ask_user and restart `reyn ui`.",
    live > 0 &&
      `Approving copies the input of ${count(live, "live run")} into the skill. Check them below.`,
    unreviewed_cases > 0 &&
      `The scores rest on ${count(unreviewed_cases, "model-written case")} that nobody has reviewed.`,
  ].filter((text) => text !== false);
}
