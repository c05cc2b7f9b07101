import { type ReactNode, useState } from "react";
import type { Session } from "../api/sessions";
import { Signal } from "../core/signal";
import type { Switch } from "../core/viewer";
import { useSignal, useViewer } from "./hooks";
import { Link } from "./router";

export function Brand() {
  return (
    <Link className="brand" href="/" title="All sessions">
      <img src="/favicon.svg" alt="" />
      Tickscope
    </Link>
  );
}

/** Fills a panel that has nothing else to show, and says what to do. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="notice" role="status">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

/** By title, and outside React, so that a section stays folded when its panel is made anew. */
const folds = new Signal<ReadonlyMap<string, boolean>>(new Map());

interface SectionProps {
  title: string;
  aside?: ReactNode;
  /** A click on its title folds and unfolds it. */
  foldable?: boolean;
  startsFolded?: boolean;
  children: ReactNode;
}

export function Section({ title, aside, foldable, startsFolded = false, children }: SectionProps) {
  const folded = useSignal(folds).get(title) ?? startsFolded;
  const toggle = (): void => folds.set(new Map(folds.get()).set(title, !folded));
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2>
          {foldable ? (
            <button type="button" className="fold" aria-expanded={!folded} onClick={toggle}>
              {title}
            </button>
          ) : (
            title
          )}
        </h2>
        {aside}
      </header>
      {!folded && children}
    </section>
  );
}

export function Swatch({ color }: { color: string }) {
  return <span className="swatch" style={{ background: color }} />;
}

export function PeerName({ peer }: { peer: string }) {
  return (
    <span className="peer-name">
      <Swatch color={useViewer().palette.peer(peer)} />
      {peer}
    </span>
  );
}

export function Status({ status }: Pick<Session, "status">) {
  return <span className={`status status-${status}`}>{status}</span>;
}

export function Checkbox({ of, color, title }: { of: Switch; color?: string; title?: string }) {
  const viewer = useViewer();
  useSignal(viewer.switches);
  return (
    <label className="row" title={title}>
      <input type="checkbox" checked={viewer.isOn(of)} onChange={() => viewer.toggle(of)} />
      <span className="grow">{of.label}</span>
      {color && <Swatch color={color} />}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange(value: T): void;
  children(option: T): ReactNode;
}

/** A row of buttons, of which one is down. */
export function Choice<T extends string>({ label, options, value, onChange, children }: ChoiceProps<T>) {
  return (
    <fieldset className="choice" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {children(option)}
        </button>
      ))}
    </fieldset>
  );
}

const PAGE = 100;

/** Renders a list a page at a time, so that thousands of items cost nothing until they are asked for. */
export function Paged<T>({ items, children }: { items: readonly T[]; children(item: T): ReactNode }) {
  const [limit, setLimit] = useState(PAGE);
  return (
    <>
      {items.slice(0, limit).map((item) => children(item))}
      {items.length > limit && (
        <button type="button" className="row link" onClick={() => setLimit(limit * 2)}>
          Show more ({(items.length - limit).toLocaleString("en")} left)
        </button>
      )}
    </>
  );
}
