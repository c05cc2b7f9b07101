import "./sweeps.css";
import { useCallback, useEffect, useState } from "react";
import { ReadOnlyMark } from "../access/Account";
import { ApiError, explain } from "../api/http";
import { getSession, type Session } from "../api/sessions";
import { deleteSweep, getSweep, type Sweep } from "../api/sweeps";
import { plural } from "../records/format";
import { Brand, Choice, Notice } from "../ui/parts";
import { Link, navigate } from "../ui/router";
import { usePolled } from "../ui/usePolled";
import { PagePalette } from "../workspace/PagePalette";
import { PageAction, usePageAction } from "../workspace/pageActions";
import { CellRuns } from "./CellRuns";
import { HeatGrid } from "./HeatGrid";
import { METRIC_NAMES, METRICS, type Metric } from "./metrics";

const POLL_MS = 400;
const SHORT_RUN_TICKS = 3600;

interface Swept {
  sweep: Sweep;
  session: Session;
}

function isFinal({ value, error }: { value?: Swept; error?: unknown }): boolean {
  return error instanceof ApiError || (value !== undefined && value.sweep.status !== "running");
}

export function SweepPage({ id }: { id: string }) {
  const load = useCallback(
    async (signal: AbortSignal): Promise<Swept> => {
      const sweep = await getSweep(id, signal);
      return { sweep, session: await getSession(sweep.session, signal) };
    },
    [id],
  );
  const { value, error } = usePolled(load, isFinal, POLL_MS);
  usePageAction(
    "Open the swept session",
    value && (() => navigate(`/sessions/${encodeURIComponent(value.session.id)}`)),
  );
  return (
    <div className="page">
      <header className="top-bar">
        <Brand />
        <span className="muted">/</span>
        {value && (
          <>
            <Link className="clip" href={`/sessions/${encodeURIComponent(value.session.id)}`}>
              {value.session.name}
            </Link>
            <span className="muted">/</span>
          </>
        )}
        <h1 className="grow">Sweep</h1>
        <ReadOnlyMark />
        <PagePalette />
      </header>
      {value && error !== undefined && !(error instanceof ApiError) && (
        <div className="banner" role="alert">
          {explain(error)} This page reconnects by itself.
        </div>
      )}
      <Body swept={value} error={error} />
    </div>
  );
}

function Body({ swept, error }: { swept?: Swept; error: unknown }) {
  if (error instanceof ApiError && error.status === 404) {
    return (
      <Notice title="There is no such sweep">
        It was cancelled or deleted. Start another from a <Link href="/">session</Link>.
      </Notice>
    );
  }
  if (!swept) return <Notice title={error === undefined ? "Loading…" : explain(error)} />;
  if (swept.sweep.status === "failed") {
    return (
      <Notice title="This sweep failed, and nothing of it was kept">
        Its {swept.sweep.failure}. Go back to the session to start another.
      </Notice>
    );
  }
  return <Results {...swept} />;
}

function Results({ sweep, session }: Swept) {
  const [given] = useState(() => new URLSearchParams(location.search));
  const [metric, setMetric] = useState<Metric>(
    METRIC_NAMES.find((name) => name === given.get("show")) ?? "corrections",
  );
  const [wanted, choose] = useState(Number(given.get("cell")));
  const [opened, setOpened] = useState<number>();
  const chosen = sweep.cells[wanted] ? wanted : 0;
  useEffect(() => history.replaceState(null, "", `?show=${metric}&cell=${chosen}`), [metric, chosen]);
  const cell = opened === undefined ? undefined : sweep.cells[opened];
  const short = (session.lastTick ?? 0) < SHORT_RUN_TICKS;
  usePageAction("Open a run of the chosen cell…", () => setOpened(chosen));
  return (
    <main className="sweep">
      <div className="sweep-bar">
        <Choice<Metric> label="Show" options={METRIC_NAMES} value={metric} onChange={setMetric}>
          {(name) => METRICS[name].label}
        </Choice>
        {METRIC_NAMES.map((name) => (
          <PageAction key={name} title={`Show: ${METRICS[name].label}`} run={() => setMetric(name)} />
        ))}
        <Standing sweep={sweep} />
      </div>
      <HeatGrid sweep={sweep} metric={metric} chosen={chosen} onChoose={choose} onOpen={setOpened} />
      <p className="muted">Click a cell, or reach it with the arrows and press Enter, to open one of its runs.</p>
      {cell && (
        <CellRuns sweep={sweep} cell={cell} metric={metric} short={short} onClose={() => setOpened(undefined)} />
      )}
    </main>
  );
}

function Standing({ sweep }: { sweep: Sweep }) {
  const [problem, setProblem] = useState<string>();
  const running = sweep.status === "running";
  const remove = (): void => {
    if (!running && !confirm("Delete this sweep?")) return;
    deleteSweep(sweep.id).then(
      () => navigate(`/sessions/${encodeURIComponent(sweep.session)}`),
      (error: unknown) => setProblem(explain(error)),
    );
  };
  usePageAction(running ? "Cancel the sweep" : "Delete the sweep", remove);
  return (
    <>
      <span className="muted grow number" role="status">
        {problem ?? `${running ? `${sweep.done} of ` : ""}${plural(sweep.runs, "run")}`}
      </span>
      {running && <progress aria-label="Runs done" value={sweep.done} max={sweep.runs} />}
      <button type="button" className="button" onClick={remove}>
        {running ? "Cancel" : "Delete"}
      </button>
    </>
  );
}
