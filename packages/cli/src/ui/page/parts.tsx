import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { readable } from "./format.js";

const LONG_TEXT = 320;

type Children = { children: ComponentChildren };
export type Tone = "good" | "bad" | "warn" | "plain";

export function Section(props: Children & { title: string; aside?: ComponentChildren }) {
  return (
    <section aria-label={props.title}>
      <div class="section-head">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Badge({ tone = "plain", children }: Children & { tone?: Tone }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** The product's messages put commands in backticks. */
export function Notice({ tone = "bad", text }: { tone?: Tone; text?: string | false }) {
  if (!text) return null;
  const pieces = readable(text).split(/`([^`]+)`/);
  return (
    <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      {pieces.map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}
    </p>
  );
}

export function Empty({ title, children }: Children & { title: string }) {
  return (
    <div class="card empty">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** Stands in for what is still loading, or could not be loaded. */
export function Pending({ error, reload }: { error?: string; reload(): void }) {
  if (!error) return <p class="loading">Loading…</p>;
  return (
    <Empty title="This could not be shown">
      <Notice tone="bad" text={error} />
      <button type="button" onClick={reload}>
        Try again
      </button>
    </Empty>
  );
}

/** Text from a run, a case or a model. */
export function Value({ of }: { of: unknown }) {
  const [whole, setWhole] = useState(false);
  const text = readable(of);
  const isLong = text.length > LONG_TEXT;
  return (
    <span class="value">
      <bdi>{isLong && !whole ? `${text.slice(0, LONG_TEXT)}…` : text}</bdi>
      {isLong && (
        <button type="button" class="link" onClick={() => setWhole(!whole)}>
          {whole ? "Show less" : "Show all"}
        </button>
      )}
    </span>
  );
}

/** A list that starts with `first` items, and grows by at most `step` at a time. */
export function useMore<T>(items: T[], first: number, step = 200) {
  const [limit, setLimit] = useState(first);
  const left = items.length - limit;
  const more = left > 0 && (
    <button type="button" class="more" onClick={() => setLimit(limit + step)}>
      {left > step ? `Show ${step} more of ${left.toLocaleString("en")}` : `Show ${left} more`}
    </button>
  );
  return { shown: items.slice(0, limit), more };
}

interface ConfirmProps extends Children {
  title: string;
  verb: string;
  error?: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, verb, error, onConfirm, onClose, children }: ConfirmProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <div class="dialog-body">{children}</div>
      <Notice text={error} />
      <div class="actions">
        <button type="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={onConfirm}>
          {verb}
        </button>
      </div>
    </dialog>
  );
}
