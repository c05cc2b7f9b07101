import { useState } from "react";
import { explain } from "../api/http";
import { type Cell, openRun, type Sweep } from "../api/sweeps";
import { formatNumber } from "../records/format";
import { Dialog } from "../ui/Dialog";
import { navigate } from "../ui/router";
import { type Metric, worstFirst } from "./metrics";

interface Props {
  sweep: Sweep;
  cell: Cell;
  metric: Metric;
  /** Whether a run is short enough to wait for, and not to be watched as it is simulated. */
  short: boolean;
  onClose(): void;
}

/** The runs of one cell, of which one is simulated again and opened. */
export function CellRuns({ sweep, cell, metric, short, onClose }: Props) {
  const { x, y } = sweep.grid;
  const [opening, setOpening] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const open = (seed: number): void => {
    setOpening(seed);
    openRun(sweep.id, cell, seed, short)
      .then((session) => navigate(`/sessions/${session.id}`))
      .catch((error: unknown) => setProblem(explain(error)))
      .finally(() => setOpening(undefined));
  };
  return (
    <Dialog title="Open a run" onClose={onClose}>
      <p>
        <code>
          {x.key}={x.values[cell.column]}
        </code>{" "}
        <span className="muted">and</span>{" "}
        <code>
          {y.key}={y.values[cell.row]}
        </code>
      </p>
      <table className="cell-runs">
        <thead>
          <tr>
            <th>Worst first</th>
            <th className="number">Corrections</th>
            <th className="number">Error, cm</th>
            <th className="number">Failed expectations</th>
          </tr>
        </thead>
        <tbody>
          {worstFirst(cell, metric).map((run, rank) => (
            <tr key={run.seed}>
              <td>
                <button
                  type="button"
                  className={rank === 0 ? "button primary" : "button"}
                  data-autofocus={rank === 0 || undefined}
                  disabled={opening !== undefined}
                  onClick={() => open(run.seed)}
                >
                  {opening === run.seed ? "Simulating…" : `Open seed ${run.seed}`}
                </button>
              </td>
              <td className="number">{run.corrections}</td>
              <td className="number">{formatNumber(run.error)}</td>
              <td className="number">{run.failed}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {problem && (
        <p role="alert" className="status-failed">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
