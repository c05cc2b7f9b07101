import type { CSSProperties, KeyboardEvent } from "react";
import type { Sweep } from "../api/sweeps";
import { formatNumber } from "../records/format";
import { heatStyle, METRICS, type Metric } from "./metrics";

interface Props {
  sweep: Sweep;
  metric: Metric;
  /** An index into the sweep's cells, which go row by row. */
  chosen: number;
  onChoose(cell: number): void;
  onOpen(cell: number): void;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function HeatGrid({ sweep, metric, chosen, onChoose, onOpen }: Props) {
  const { x, y, seeds } = sweep.grid;
  const most = Math.max(0, ...sweep.cells.map((cell) => cell[metric]));
  const step = (event: KeyboardEvent<HTMLElement>): void => {
    const [across, down] = STEPS[event.key] ?? [0, 0];
    const column = (chosen % x.values.length) + across;
    if ((across === 0 && down === 0) || event.altKey || column < 0 || column >= x.values.length) return;
    event.preventDefault();
    const next = chosen + across + down * x.values.length;
    event.currentTarget.querySelectorAll("button")[next]?.focus();
  };
  const cellAt = (index: number, name: string) => {
    const value = sweep.cells[index]?.[metric];
    if (value === undefined) return <span className="muted">·</span>;
    return (
      <button
        type="button"
        style={value > 0 ? heatStyle(value / most) : undefined}
        aria-label={`${name}: ${formatNumber(value)}`}
        aria-current={index === chosen}
        tabIndex={index === chosen ? 0 : -1}
        onFocus={() => onChoose(index)}
        onClick={() => onOpen(index)}
      >
        {formatNumber(value)}
      </button>
    );
  };
  return (
    <table
      className="heat-grid"
      style={{ "--columns": x.values.length, "--rows": y.values.length } as CSSProperties}
      onKeyDown={step}
    >
      <caption>
        {METRICS[metric].caption} of {seeds === 1 ? "1 seed" : `${seeds} seeds`}
      </caption>
      <thead>
        <tr>
          <td />
          <th colSpan={x.values.length} scope="colgroup">
            <code>{x.key}</code>
          </th>
        </tr>
        <tr>
          <th scope="col">
            <code>{y.key}</code>
          </th>
          {x.values.map((value) => (
            <th key={value} scope="col">
              {value}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {y.values.map((down, row) => (
          <tr key={down}>
            <th scope="row">{down}</th>
            {x.values.map((across, column) => (
              <td key={across}>{cellAt(row * x.values.length + column, `${across} by ${down}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
