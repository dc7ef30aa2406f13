import type { Rate } from "../measures.js";
import type { VersionReport } from "../skill-report.js";
import { cost, count, duration, percent } from "./format.js";
import { Section } from "./parts.js";

interface Point {
  value: number;
  text: string;
  detail?: string;
}

interface Series {
  name: string;
  colour: "first" | "second" | "third";
  of(version: VersionReport): Point | undefined;
}

interface ChartProps {
  title: string;
  /** What to do to get figures, when there are none. */
  hint: string;
  series: Series[];
  /** The value of a full bar. By default the largest. */
  top?: number;
}

const rate = (measured: Rate | undefined, noun: string) =>
  measured && {
    value: measured.rate,
    text: percent(measured.rate),
    detail: `of ${count(measured.of, noun)}`,
  };

const amount = (value: number | undefined, format: (value: number) => string) =>
  value === undefined ? undefined : { value, text: format(value) };

const charts: ChartProps[] = [
  {
    title: "Pass rate",
    hint: "Rate some runs below, or evaluate the skill on its cases.",
    top: 1,
    series: [
      { name: "Holdout", colour: "first", of: ({ holdout }) => rate(holdout, "case") },
      { name: "Evaluation", colour: "second", of: ({ evaluation }) => rate(evaluation, "case") },
      { name: "Feedback", colour: "third", of: ({ feedback }) => rate(feedback, "rated run") },
    ],
  },
  {
    title: "Cost",
    hint: "Needs live runs on a model that has prices in reyn.yaml.",
    series: [
      {
        name: "Per 1,000 runs",
        colour: "first",
        of: ({ mean_cost }) => amount(mean_cost, (mean) => cost(mean * 1000)),
      },
    ],
  },
  {
    title: "Latency",
    hint: "Needs live runs.",
    series: [
      { name: "Median", colour: "first", of: ({ median_ms }) => amount(median_ms, duration) },
      { name: "95th percentile", colour: "second", of: ({ p95_ms }) => amount(p95_ms, duration) },
    ],
  },
];

export function Charts({ versions }: { versions: VersionReport[] }) {
  const newestFirst = versions.toReversed();
  return (
    <Section title="By version">
      <div class="charts">
        {charts.map((chart) => (
          <Chart key={chart.title} {...chart} versions={newestFirst} />
        ))}
      </div>
    </Section>
  );
}

function Chart({
  title,
  hint,
  top,
  versions,
  ...chart
}: ChartProps & { versions: VersionReport[] }) {
  const series = chart.series.filter(({ of }) => versions.some(of));
  const values = series.flatMap(({ of }) => versions.map((version) => of(version)?.value ?? 0));
  const full = top ?? (Math.max(...values) || 1);
  return (
    <figure class="card chart" aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        {series.map(({ name, colour }) => (
          <span key={name} class={`key ${colour}`}>
            {name}
          </span>
        ))}
      </figcaption>
      {series.length === 0 ? (
        <p class="muted">{hint}</p>
      ) : (
        <dl>
          {versions.map((version) => (
            <div key={version.label} aria-current={version.saved?.current}>
              <dt>{version.label}</dt>
              <dd>
                {series.map(({ name, colour, of }) => (
                  <Bar key={name} name={name} colour={colour} point={of(version)} full={full} />
                ))}
                {!series.some(({ of }) => of(version)) && <small>Not measured yet</small>}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </figure>
  );
}

function Bar({ name, colour, point, full }: Omit<Series, "of"> & { point?: Point; full: number }) {
  if (!point) return null;
  const label = [`${name}:`, point.text, point.detail].filter(Boolean).join(" ");
  return (
    <div class={`bar ${colour}`} role="img" aria-label={label} title={label}>
      <span class="track">
        <span style={{ width: `${(100 * point.value) / full}%` }} />
      </span>
      <b>{point.text}</b>
      {point.detail && <small>{point.detail}</small>}
    </div>
  );
}
