import type { Example } from "@reyn/skill-improver";
import { useState } from "preact/hooks";
import { countLabels, labelOf } from "../../views/example-labels.js";
import type { ProposalReport } from "./client.js";
import { Diff } from "./diff.js";
import { count, readable } from "./format.js";
import { Section, useMore, Value } from "./parts.js";

export function Change({ proposal }: { proposal: ProposalReport }) {
  const { file, diff, abridged, copied, suggestions } = proposal;
  const [exact, setExact] = useState(false);
  const summary = exact ? undefined : abridged;
  const live = copied.filter(({ origin }) => origin === "live");
  const choice = abridged && (
    <div class="segments">
      <button type="button" aria-pressed={!exact} onClick={() => setExact(false)}>
        Summary
      </button>
      <button type="button" aria-pressed={exact} onClick={() => setExact(true)}>
        Exact diff
      </button>
    </div>
  );
  return (
    <Section title="The change" aside={choice}>
      <div class="card rows">
        <div class="row">
          <h3 class="grow path">{readable(file)}</h3>
          {summary && <small>Without the examples below</small>}
        </div>
        <Diff key={exact} text={summary?.diff ?? diff} />
      </div>
      {summary && <AddedExamples examples={summary.added} />}
      {/* Never shortened: approving the proposal is what allows copying them. */}
      <Texts title="Live inputs copied into the skill" texts={live.map(({ input }) => input)} />
      <Texts title="Suggested, for you to do by hand" texts={suggestions} />
    </Section>
  );
}

function AddedExamples({ examples }: { examples: Example[] }) {
  const [chosen, choose] = useState<string>();
  const { commonest, more: unlisted } = countLabels(examples);
  const listed = examples.filter((example) => chosen === undefined || labelOf(example) === chosen);
  const { shown, more } = useMore(listed, 6);
  return (
    <div class="card rows">
      <h3 class="row">{count(examples.length, "example")} added</h3>
      {commonest.length > 0 && (
        <div class="row chips">
          {commonest.map(([label, amount]) => (
            <button
              key={label}
              type="button"
              aria-pressed={label === chosen}
              onClick={() => choose(label === chosen ? undefined : label)}
            >
              {readable(label)} <span class="muted">{amount}</span>
            </button>
          ))}
          {unlisted > 0 && <small>and {unlisted} more</small>}
        </div>
      )}
      {shown.map(({ input, output }, at) => (
        <div key={`${chosen} ${at}`} class="row example">
          <span class="grow">
            <Value of={input} />
          </span>
          <span class="answer">
            <Value of={output} />
          </span>
        </div>
      ))}
      {more}
    </div>
  );
}

function Texts({ title, texts }: { title: string; texts: unknown[] }) {
  if (texts.length === 0) return null;
  return (
    <div class="card rows">
      <h3 class="row">{title}</h3>
      {texts.map((text, at) => (
        <p key={at} class="row value">
          {readable(text)}
        </p>
      ))}
    </div>
  );
}
