import "./sweeps.css";
import { type FormEvent, useCallback, useState } from "react";
import { explain } from "../api/http";
import { type Grid, listSweeps, type Sweep, startSweep } from "../api/sweeps";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import { Dialog } from "../ui/Dialog";
import { useSignal, useViewer } from "../ui/hooks";
import { Link, navigate } from "../ui/router";
import { usePolled } from "../ui/usePolled";
import type { Command } from "../workspace/command";

const isOpen = perViewer(() => new Signal(false));

export const SWEEP_COMMAND: Command = {
  title: "Sweep two settings",
  available: (viewer) => viewer.session.get().simulated,
  run: (viewer) => isOpen(viewer).set(true),
};

export function SweepButton() {
  const viewer = useViewer();
  const open = isOpen(viewer);
  const shown = useSignal(open);
  if (!viewer.session.get().simulated) return null;
  return (
    <>
      <button
        type="button"
        className="button"
        title="Run this scenario over a grid of two settings"
        onClick={() => open.set(true)}
      >
        Sweep
      </button>
      {shown && <SweepDialog session={viewer.session.get().id} onClose={() => open.set(false)} />}
    </>
  );
}

function SweepDialog({ session, onClose }: { session: string; onClose(): void }) {
  const { value, error } = usePolled(useCallback((signal: AbortSignal) => listSweeps(session, signal), [session]));
  return (
    <Dialog title="Sweep" width={580} onClose={onClose}>
      {value ? (
        <SweepForm session={session} start={value.items[0]?.grid ?? value.usual} />
      ) : (
        <p className="muted">{error === undefined ? "Loading…" : explain(error)}</p>
      )}
      {value && value.items.length > 0 && <Earlier sweeps={value.items} />}
    </Dialog>
  );
}

function SweepForm({ session, start }: { session: string; start: Grid }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const axis = (name: string): string => form.getAll(name).join("=");
    setBusy(true);
    startSweep(session, { x: axis("x"), y: axis("y"), seeds: axis("seeds") })
      .then((sweep) => navigate(`/sweeps/${sweep.id}`))
      .catch((error: unknown) => setProblem(explain(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form className="sweep-form" onSubmit={submit}>
      <AxisFields name="x" label="Columns" axis={start.x} />
      <AxisFields name="y" label="Rows" axis={start.y} />
      <label htmlFor="sweep-seeds">Seeds</label>
      <input id="sweep-seeds" name="seeds" type="number" min={1} required defaultValue={start.seeds} />
      <span className="muted">runs in each cell</span>
      <p className="muted">
        A setting is a tuning key or a scenario path, in which <code>*</code> is every client or pawn. Values are a
        list, or a range such as <code>0..200:50</code>.
      </p>
      {problem && (
        <p role="alert" className="status-failed">
          {problem}
        </p>
      )}
      <button type="submit" className="button primary" disabled={busy}>
        Run the sweep
      </button>
    </form>
  );
}

function AxisFields({ name, label, axis }: { name: string; label: string; axis: Grid["x"] }) {
  return (
    <>
      <span>{label}</span>
      <input name={name} aria-label={`${label}: setting`} required spellCheck={false} defaultValue={axis.key} />
      <input
        name={name}
        aria-label={`${label}: values`}
        required
        spellCheck={false}
        defaultValue={axis.values.join(", ")}
      />
    </>
  );
}

function Earlier({ sweeps }: { sweeps: readonly Sweep[] }) {
  return (
    <nav className="sweep-list" aria-label="Earlier sweeps">
      <h3 className="muted">Earlier sweeps</h3>
      {sweeps.map(({ id, grid, status, runs, createdAt }) => (
        <Link key={id} className="row" href={`/sweeps/${id}`}>
          <span className="grow">
            {grid.x.key} by {grid.y.key}
          </span>
          <span className="muted">
            {runs} runs · {status === "running" ? status : new Date(createdAt).toLocaleString()}
          </span>
        </Link>
      ))}
    </nav>
  );
}
