import { sideBySide } from "../../views/side-by-side.js";
import type { ProposalReport } from "./client.js";
import { count, percent, readable } from "./format.js";
import { Badge, Section, useMore, Value } from "./parts.js";

type Holdout = ProposalReport["holdout"];

export function Evidence({ proposal }: { proposal: ProposalReport }) {
  const { holdout, verdict, reason, per_run } = proposal;
  return (
    <Section title="The evidence">
      <div class="card score">
        {holdout.after === null ? <h3>Not measured on the holdout</h3> : <Score {...holdout} />}
        {verdict !== "passed" && <p class="muted">{readable(reason)}</p>}
      </div>
      {per_run && <SideBySide rows={sideBySide(holdout, per_run)} />}
      <Flips title="Broken" flips={holdout.broken} first={10} />
      <Flips title="Fixed" flips={holdout.fixed} first={3} />
    </Section>
  );
}

function Score({ cases, before, after, fixed, broken, interval }: Holdout) {
  const points = interval?.map((gain) =>
    Math.round(gain * 100).toLocaleString("en", { signDisplay: "exceptZero" }),
  );
  return (
    <>
      <h3>Pass rate on {count(cases, "unseen case")}</h3>
      <p class="figure">
        <span class="muted">{percent(before)} →</span> {percent(after)}
      </p>
      <dl class="facts">
        <div>
          <dt>Fixed</dt>
          <dd>{fixed.length}</dd>
        </div>
        <div>
          <dt>Broken</dt>
          <dd>{broken.length}</dd>
        </div>
        {points && (
          <div>
            <dt>Gain, 95% interval</dt>
            <dd>{points.join(" to ")} points</dd>
          </div>
        )}
      </dl>
    </>
  );
}

function SideBySide({ rows }: { rows: string[][] }) {
  if (rows.length === 0) return null;
  return (
    <div class="card">
      <table class="side-by-side" aria-label="The original and its twin">
        <thead>
          <tr>
            <td />
            <th scope="col">Original</th>
            <th scope="col">Twin</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([title, original, twin]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td>{original}</td>
              <td>{twin}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface FlipsProps {
  title: "Fixed" | "Broken";
  flips: Holdout["fixed"];
  first: number;
}

function Flips({ title, flips, first }: FlipsProps) {
  const { shown, more } = useMore(flips, first);
  if (flips.length === 0) return null;
  const [was, now] = title === "Fixed" ? (["bad", "good"] as const) : (["good", "bad"] as const);
  return (
    <div class="card rows">
      <h3 class="row">
        {title} <Badge tone={now}>{flips.length}</Badge>
      </h3>
      {shown.map(({ id, input, before, after }) => (
        <div key={id} class="flip">
          <Value of={input} />
          <p>
            <span class={`answer ${was}`}>
              <Value of={before} />
            </span>
            <span class="muted"> → </span>
            <span class={`answer ${now}`}>
              <Value of={after} />
            </span>
          </p>
        </div>
      ))}
      {more}
    </div>
  );
}
