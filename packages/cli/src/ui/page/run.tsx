import type { Trace } from "@reyn/skill-improver/traces";
import { useState } from "preact/hooks";
import { api, type Verdict } from "./client.js";
import { cost, count, duration, moment, readable } from "./format.js";
import { Badge, Notice, Value } from "./parts.js";
import { useAction } from "./requests.js";
import type { SkillProps } from "./versions.js";

type RunProps = Omit<SkillProps, "versions"> & { run: Trace; version: string };

export function Run({ skill, run, version, onChange }: RunProps) {
  const [verdict, setVerdict] = useState<Verdict | undefined>(run.feedback);
  const [correcting, setCorrecting] = useState(false);
  const action = useAction();

  async function save(given: Verdict): Promise<void> {
    const saved = await api.feedback(skill, run.run_id, given);
    setVerdict(saved);
    setCorrecting(!saved.pass && !saved.note && saved.expected === undefined);
    onChange(saved.case ? "Saved. This run is now a case for the next improvement." : "Saved.");
  }

  /** Saying the same again would replace the feedback, and lose its correction. */
  function rate(pass: boolean): void {
    if (verdict?.pass !== pass) action.run(() => save({ pass }));
    else if (!pass) setCorrecting(!correcting);
  }

  return (
    <article class="run">
      <div class="run-text">
        <Value of={run.input ?? "(the input was not kept)"} />
        <dl class="fields">
          <dt>{run.error ? "Error" : "Output"}</dt>
          <dd>
            {run.error && <Badge tone="bad">{readable(run.error.code)}</Badge>}{" "}
            <Value of={run.error ? run.error.message : run.output} />
          </dd>
          <Field name="Expected" value={verdict?.expected} />
          <Field name="Note" value={verdict?.note} />
        </dl>
        <small title={`Run ${run.run_id}`}>{facts(run, version).join(" · ")}</small>
      </div>
      <div class="segments">
        <button
          type="button"
          class="good"
          aria-pressed={verdict?.pass === true}
          disabled={!!run.error}
          onClick={() => rate(true)}
        >
          Right
        </button>
        <button
          type="button"
          class="bad"
          aria-pressed={verdict?.pass === false}
          onClick={() => rate(false)}
        >
          Wrong
        </button>
      </div>
      {correcting && (
        <Correction
          verdict={verdict}
          onSubmit={(form) => action.run(() => save(verdictIn(form)))}
        />
      )}
      <Notice text={action.error} />
    </article>
  );
}

function Field({ name, value }: { name: string; value: unknown }) {
  if (value === undefined) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>
        <Value of={value} />
      </dd>
    </>
  );
}

function Correction({ verdict, onSubmit }: { verdict?: Verdict; onSubmit(form: FormData): void }) {
  const { expected = "", note } = verdict ?? {};
  const typed = typeof expected === "string" ? expected : JSON.stringify(expected);
  return (
    <form
      class="correction"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      <label>
        The right output
        <textarea
          name="expected"
          rows={1}
          placeholder="A label, text or JSON"
          defaultValue={typed}
        />
      </label>
      <label>
        Note
        <input name="note" placeholder="What a right output does" defaultValue={note} />
      </label>
      <button type="submit" class="primary">
        Save as a case
      </button>
    </form>
  );
}

/** All but a JSON object stays text, and takes its type from the skill's output. */
function verdictIn(form: FormData): Verdict {
  const text = String(form.get("expected")).trim();
  try {
    const expected: unknown = text.startsWith("{") ? JSON.parse(text) : text || undefined;
    return { pass: false, expected, note: String(form.get("note")) };
  } catch (error) {
    throw new Error(`The right output is not valid JSON: ${(error as Error).message}`);
  }
}

function facts({ time, duration_ms, usage }: Trace, version: string): string[] {
  const tokens = count(usage.input_tokens + usage.output_tokens, "token");
  const price = usage.cost ? [`cost ${cost(usage.cost)}`] : [];
  return [moment(time), version, duration(duration_ms), tokens, ...price];
}
