import "./plotButtons.css";
import { type KeyboardEvent, memo, type ReactNode } from "react";
import { isPlotted, togglePlot, type UserPlot, userPlotsOf } from "../timeline/plots/userPlots";
import { useSignal, useViewer } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { isNavigatingByKeyboard } from "../workspace/keys";

const AXES = ["x", "y", "z", "w"];

export function canPlot(value: unknown): boolean {
  const isVector = Array.isArray(value) && value.length > 0 && value.length <= AXES.length;
  return isVector ? value.every((item) => typeof item === "number") : ["number", "boolean"].includes(typeof value);
}

/** A table may have hundreds of these buttons, so Tab stops at its first, and ↑ and ↓ go from row to row. */
function moveAmongRows(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (by === undefined || !isNavigatingByKeyboard()) return;
  event.preventDefault();
  const button = event.currentTarget;
  const rows = [...(button.closest("table")?.querySelectorAll(".plot-buttons") ?? [])];
  rows[rows.findIndex((row) => row.contains(button)) + by]?.querySelector("button")?.focus();
}

interface Props extends UserPlot {
  /** How many components the value has, if it is a vector. */
  axes: number;
  isFirst: boolean;
}

/** Plots a number or a flag in the timeline. For a vector it plots the length, and offers each component beside that. */
export const PlotButtons = memo(function PlotButtons({ path, axes, isFirst, ...whose }: Props) {
  const viewer = useViewer();
  useSignal(userPlotsOf(viewer));
  const button = (whole: string, face: ReactNode, isTabStop = true) => {
    const plot = { ...whose, path: whole };
    const name = `Plot ${whole}`;
    return (
      <button
        key={whole}
        type="button"
        aria-label={name}
        title={name}
        aria-pressed={isPlotted(viewer, plot)}
        tabIndex={isTabStop ? 0 : -1}
        onKeyDown={moveAmongRows}
        onClick={() => togglePlot(viewer, plot)}
      >
        {face}
      </button>
    );
  };
  const icon = <Icon name="plot" />;
  if (axes === 0) return <div className="plot-buttons">{button(path, icon, isFirst)}</div>;
  return (
    <div className="plot-buttons">
      {button(`${path}.length`, icon, isFirst)}
      <div className="plot-axes">{AXES.slice(0, axes).map((axis) => button(`${path}.${axis}`, axis))}</div>
    </div>
  );
});
